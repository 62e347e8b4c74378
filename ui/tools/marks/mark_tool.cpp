#include "ui/tools/marks/mark_tool.h"

#include "core/phrases.h"
#include "editor/effects/styles.h"
#include "ui/tools/marks/mark_options.h"

#include <QKeyEvent>
#include <QPainter>

namespace sfumato {

MarkTool::MarkTool(const MarkType& type, MarkEditor& marks, LabelEditor& label, Canvas& canvas)
    : CanvasTool(&marks), m_type(type), m_marks(marks), m_label(label), m_canvas(canvas)
{
    connect(&marks, &MarkEditor::changed, this, &CanvasTool::changed);
    // The handles of another kind would catch a click that is meant to put a label at an arrow's tail.
    connect(&canvas, &Canvas::toolChanged, this, [this] {
        if (const std::optional<Mark> mark = m_marks.selected();
            m_canvas.tool() == this && mark && mark->type != &m_type)
            m_marks.select({});
    });
}

bool MarkTool::press(const PointerEvent& event)
{
    m_label.finish();
    m_drag = Drag{.drawn = {event.position}, .pressedOnCanvas = event.onCanvas};
    if (const std::optional<FilterHandle> handle =
            nearestHandle(handles(), m_canvas.sourceToCanvas(), event.onCanvas)) {
        m_drag->apply = [this, held = *handle](const Drag& drag, bool) {
            const QPointF to = held.position + drag.drawn.last() - drag.drawn.first();
            m_marks.change([&](Mark& mark) { held.drag(mark.arguments, to); }, tr("Resize %1"), drag.gesture);
        };
    } else if (const MarkId hit = markUnder(event)) {
        m_marks.select(hit);
        m_drag->apply = [this, start = *m_marks.selected()](const Drag& drag, bool) {
            const QPoint distance = (drag.drawn.last() - drag.drawn.first()).toPoint();
            m_marks.change([&](Mark& mark) { mark = mark.id == start.id ? movedBy(start, distance) : mark; },
                           tr("Move %1"), drag.gesture);
        };
    } else {
        m_marks.select({});
        m_drag->draws = true;
        m_drag->apply = [this, mark = styledMark(m_type)](const Drag& drag, bool constrained) {
            draw(mark, drag.drawn, constrained, drag.gesture);
        };
        if (m_type.isPlacedByClick)
            m_drag->apply(*m_drag, false);
    }
    return true;
}

void MarkTool::drag(const PointerEvent& event)
{
    constexpr double tremor = 3;
    if (!m_drag)
        return;
    m_drag->drawn << event.position;
    m_drag->hasMoved |= QLineF(event.onCanvas, m_drag->pressedOnCanvas).length() >= tremor;
    if (m_drag->hasMoved)
        m_drag->apply(*m_drag, event.modifiers.testFlag(Qt::ShiftModifier));
}

void MarkTool::release(const PointerEvent& event)
{
    drag(event);
    const std::optional<Drag> ended = std::exchange(m_drag, {});
    const std::optional<Mark> mark = m_marks.selected();
    if (ended && mark && mark->holdsText() && (ended->draws || !ended->hasMoved))
        m_label.begin(ended->gesture);
}

void MarkTool::hover(const std::optional<PointerEvent>& event)
{
    if (event)
        m_cursor = nearestHandle(handles(), m_canvas.sourceToCanvas(), event->onCanvas) || markUnder(*event)
                       ? Qt::SizeAllCursor
                       : Qt::CrossCursor;
}

bool MarkTool::keyPress(const QKeyEvent& event)
{
    const std::optional<Mark> mark = m_marks.selected();
    const std::optional<QPointF> nudge = nudgeFor(event, m_canvas.sourceToCanvas());
    if (m_drag) {
        if (event.key() == Qt::Key_Escape && m_drag->draws)
            m_marks.remove(std::exchange(m_drag, {})->gesture);
    } else if (event.key() == Qt::Key_Escape) {
        m_canvas.setTool(nullptr);
    } else if (event.key() == Qt::Key_Return || event.key() == Qt::Key_Enter) {
        drawByKeyboard();
    } else if (event.key() == Qt::Key_Period) {
        selectNext();
    } else if (event.key() == Qt::Key_F2 && mark && mark->holdsText()) {
        m_label.begin(newGesture());
    } else if (event.key() == Qt::Key_Delete || event.key() == Qt::Key_Backspace) {
        m_marks.remove();
    } else if (mark && nudge && event.modifiers().testFlag(Qt::AltModifier) && !handles().isEmpty()) {
        const FilterHandle last = handles().last();
        m_marks.change([&](Mark& own) { last.drag(own.arguments, last.position + *nudge); }, tr("Resize %1"),
                       m_nudges.gestureFor(mark->id, true));
    } else if (mark && nudge) {
        m_marks.change([&](Mark& own) { own = movedBy(own, *nudge); }, tr("Move %1"),
                       m_nudges.gestureFor(mark->id, false));
    } else {
        return false;
    }
    return true;
}

void MarkTool::paint(QPainter& painter)
{
    const std::optional<Mark> mark = m_marks.selected();
    if (!mark || (m_drag && m_drag->hasMoved))
        return;
    const QTransform toCanvas = m_canvas.sourceToCanvas();
    if (!mark->type->handles) {
        QPainterPath frame;
        frame.addRect(toCanvas.mapRect(mark->type->inks(mark->arguments, {sourceSize()}).first().area.boundingRect())
                          .adjusted(-3, -3, 3, 3));
        paintGuide(painter, frame, Qt::DashLine);
    }
    for (const FilterHandle& handle : handles())
        paintHandle(painter, toCanvas.map(handle.position), handleLookOf(handle.role));
}

QWidget* MarkTool::options()
{
    if (!m_options)
        m_options = markOptions(m_type, m_marks);
    return m_options;
}

void MarkTool::draw(const Mark& mark, const QPolygonF& drawn, bool constrained, Gesture gesture)
{
    const auto place = [&](Recipe& recipe) {
        Mark* present = withId(recipe.marks, mark.id);
        m_type.draw((present ? *present : recipe.marks.emplace_back(mark)).arguments, drawn, constrained);
    };
    m_marks.workspace().current()->edit(place, {tr("Add %1").arg(midSentence(m_type.title)), gesture});
    m_marks.select(mark.id);
}

void MarkTool::drawByKeyboard()
{
    const QRectF shown = m_canvas.sourceToCanvas().inverted().mapRect(m_canvas.pictureRect() & QRectF(m_canvas.rect()));
    const Gesture gesture = newGesture();
    draw(styledMark(m_type), QPolygonF{shown.center() - QPointF(shown.width(), shown.height()) / 6, shown.center()},
         false, gesture);
    if (m_marks.selected()->holdsText())
        m_label.begin(gesture);
}

void MarkTool::selectNext()
{
    const Marks marks = ownMarks();
    if (!marks.isEmpty())
        m_marks.select(marks[(placeOf(marks, m_marks.selected().value_or(Mark()).id) + 1) % marks.size()].id);
}

/// Other kinds are drawn over, as when an arrow starts at a box.
Marks MarkTool::ownMarks() const
{
    Marks marks = m_marks.workspace().current()->recipe().marks;
    marks.removeIf([this](const Mark& mark) { return mark.type != &m_type; });
    return marks;
}

QSize MarkTool::sourceSize() const
{
    return m_marks.workspace().current()->source().picture.size();
}

QList<FilterHandle> MarkTool::handles() const
{
    const std::optional<Mark> mark = m_marks.selected();
    return mark && mark->type->handles ? mark->type->handles(mark->arguments) : QList<FilterHandle>();
}

MarkId MarkTool::markUnder(const PointerEvent& event) const
{
    return markAt(ownMarks(), sourceSize(), event.position,
                  3 / std::sqrt(std::abs(m_canvas.sourceToCanvas().determinant())));
}

} // namespace sfumato
