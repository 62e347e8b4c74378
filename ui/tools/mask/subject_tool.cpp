#include "ui/tools/mask/subject_tool.h"

#include "mask/subject/select_subject.h"
#include "ui/tools/option_row.h"

#include <QKeyEvent>
#include <QPainter>
#include <QRadioButton>

namespace sfumato {
namespace {

/// The place of the mask's last subject, or else of a new one.
qsizetype subjectIndex(const Mask& mask)
{
    qsizetype index = mask.shapes.size() - 1;
    while (index >= 0 && mask.shapes[index].kind != ShapeKind::Subject)
        --index;
    return index < 0 ? mask.shapes.size() : index;
}

Shape subjectIn(const Mask& mask)
{
    return mask.shapes.value(subjectIndex(mask), Shape::of(ShapeKind::Subject));
}

void paintHint(QPainter& painter, const Stroke& stroke, int opacity)
{
    QPolygonF line;
    for (const StrokePoint& point : stroke.points)
        line << point.position;
    line << line.last() + QPointF(0.01, 0); // So that a lone point shows too.
    const QColor color = stroke.erases ? QColor(255, 60, 60, opacity) : QColor(40, 230, 110, opacity);
    painter.setPen(QPen(color, stroke.size, Qt::SolidLine, Qt::RoundCap, Qt::RoundJoin));
    painter.drawPolyline(line);
}

} // namespace

Shape emptySubject()
{
    const Image black({1, 1}, {1, 8});
    black.setSample(0, 0, 0, 0);
    Shape subject = Shape::of(ShapeKind::Subject);
    subject.picture = MaskPicture::fromImage(black);
    return subject;
}

SubjectTool::SubjectTool(const MaskParts& parts, Tasks& tasks) : StrokeTool(parts, 1.0 / 40), m_tasks(tasks)
{
    connect(&m_canvas, &Canvas::toolChanged, this, [this] { setMarkingBackground(false); });
}

bool SubjectTool::keyPress(const QKeyEvent& event)
{
    if (event.key() != Qt::Key_X || event.modifiers() != Qt::NoModifier)
        return StrokeTool::keyPress(event);
    setMarkingBackground(!m_background);
    return true;
}

void SubjectTool::setMarkingBackground(bool background)
{
    m_background = background;
    setErasing(background);
    emit markingChanged(background);
}

void SubjectTool::strokeChanged(const Stroke& stroke, Phase phase)
{
    if (phase == Phase::Finished) {
        Document* document = m_editor.workspace().current();
        m_waiting.push_back({stroke, document, std::max(document->selectedIndex(), 0), m_editor.suitableBlur()});
        if (m_waiting.size() == 1)
            solveNext();
    }
    emit changed();
}

void SubjectTool::solveNext()
{
    while (!m_waiting.empty() && !m_waiting.front().document)
        m_waiting.pop_front();
    if (m_waiting.empty())
        return;
    const Hint hint = m_waiting.front();
    const Stack stack = hint.document->recipe().stack;
    const Step target = stack.value(hint.step, hint.blur);
    const StrokeList strokes = subjectIn(target.mask).strokes.with(hint.stroke);
    const auto found = std::make_shared<MaskPicture>();

    const auto apply = [=, count = stack.size()] {
        // The answer is of no use if its step was moved or its mask undone meanwhile.
        const Stack now = hint.document ? hint.document->recipe().stack : Stack();
        const Step step = now.value(hint.step, hint.blur);
        if (!hint.document || now.size() != count || hint.step > count || step.filter != target.filter ||
            subjectIn(step.mask).strokes != subjectIn(target.mask).strokes)
            return;
        Shape subject = subjectIn(step.mask);
        subject.strokes = strokes;
        subject.picture = *found;
        const QString name = hint.stroke.erases ? tr("Mask: mark background") : tr("Mask: mark subject");
        MaskChange(*hint.document, hint.step, hint.blur, name).applyShape(subjectIndex(step.mask), subject);
    };
    m_tasks.start({.title = tr("Finding the subject"),
                   .work =
                       [found, strokes, picture = hint.document->source().picture](const Progress& progress) {
                           *found = selectSubject(picture.pixels->image(), strokes, progress.stop);
                       },
                   .done = apply,
                   .ended =
                       [this] {
                           m_waiting.pop_front();
                           solveNext();
                           emit changed();
                       },
                   .context = this});
}

void SubjectTool::paintStrokes(QPainter& painter)
{
    constexpr int faint = 70;
    constexpr int strong = 170;
    painter.save();
    painter.setTransform(m_canvas.sourceToCanvas(), true);
    const StrokeList earlier = isPointerOnPicture() ? subjectIn(m_editor.mask()).strokes : StrokeList();
    for (const StrokeList::Entry* entry : earlier.entries())
        paintHint(painter, entry->stroke, faint);
    for (const Hint& hint : m_waiting) {
        if (hint.document == m_editor.workspace().current())
            paintHint(painter, hint.stroke, strong);
    }
    if (const std::optional<Stroke>& growing = stroke())
        paintHint(painter, *growing, strong);
    painter.restore();
}

QList<QWidget*> SubjectTool::makeOptions()
{
    QList<QWidget*> controls;
    for (const bool background : {false, true}) {
        auto* button = new QRadioButton(background ? tr("Background") : tr("Subject"));
        button->setToolTip(tr("What the next strokes lie on (X)"));
        button->setChecked(background == m_background);
        connect(button, &QRadioButton::clicked, this, [this, background] { setMarkingBackground(background); });
        connect(this, &SubjectTool::markingChanged, button,
                [button, background](bool now) { button->setChecked(now == background); });
        controls << button;
    }
    return controls << StrokeTool::makeOptions() << optionHint(tr("Draw across the subject, then over any mistakes."));
}

} // namespace sfumato
