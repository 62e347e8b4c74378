#include "ui/tools/marks/label_editor.h"

#include "marks/labels.h"
#include "ui/common/messages.h"
#include "ui/tools/handles.h"

#include <QClipboard>
#include <QGuiApplication>
#include <QMimeData>
#include <QPainter>

namespace sfumato {

LabelEditor::LabelEditor(MarkEditor& marks, Canvas& canvas) : QPlainTextEdit(&canvas), m_marks(marks), m_canvas(canvas)
{
    setObjectName("label");
    setAccessibleName(tr("Text of the mark"));
    setFrameShape(QFrame::NoFrame);
    setStyleSheet("background: transparent; border: none");
    setLineWrapMode(NoWrap);
    setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    setVerticalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    setTabChangesFocus(true);
    setUndoRedoEnabled(false);
    setAcceptDrops(false);
    hide();
    connect(this, &QPlainTextEdit::textChanged, this, &LabelEditor::store);
    for (const auto moved : {&QPlainTextEdit::cursorPositionChanged, &QPlainTextEdit::selectionChanged})
        connect(this, moved, viewport(), qOverload<>(&QWidget::update));
    connect(&marks, &MarkEditor::changed, this, &LabelEditor::follow);
    connect(&canvas, &Canvas::viewChanged, this, &LabelEditor::follow);
    connect(&canvas, &Canvas::toolChanged, this, &LabelEditor::finish);
}

void LabelEditor::begin(Gesture gesture)
{
    const Mark label = *m_marks.selected();
    m_mark = {};
    m_stored = label.arguments.text("text");
    m_composed.clear();
    setPlainText(m_stored);
    moveCursor(QTextCursor::End);
    m_mark = label.id;
    m_gesture = gesture;
    follow();
    show();
    raise();
    setFocus();
}

void LabelEditor::finish()
{
    const MarkId ended = std::exchange(m_mark, {});
    if (!ended)
        return;
    if (hasFocus())
        m_canvas.setFocus();
    hide();
    m_lettering.reset();
    if (const std::optional<Mark> label = m_marks.selected();
        label && label->id == ended && label->arguments.text("text").trimmed().isEmpty())
        m_marks.remove(m_gesture);
}

QVariant LabelEditor::inputMethodQuery(Qt::InputMethodQuery query) const
{
    if (query == Qt::ImCursorRectangle && m_lettering)
        return QRectF(caret().p1(), caret().p2()).normalized();
    return QPlainTextEdit::inputMethodQuery(query);
}

void LabelEditor::paintEvent(QPaintEvent* /*event*/)
{
    if (!m_lettering)
        return;
    QPainter painter(viewport());
    painter.setRenderHint(QPainter::Antialiasing);
    QColor tint = palette().color(QPalette::Highlight);
    tint.setAlpha(90);
    const QTextCursor cursor = textCursor();
    for (const QRectF& box : m_lettering->boxesOf(cursor.selectionStart(), cursor.selectionEnd() + m_composed.size(),
                                                  m_fromLettering.inverted().mapRect(QRectF(rect())))) {
        QPainterPath selected;
        selected.addRect(box);
        painter.fillPath(m_fromLettering.map(selected), tint);
    }
    const QLineF line = caret();
    QPainterPath path(line.p1());
    path.lineTo(line.p2());
    paintGuide(painter, path);
}

void LabelEditor::keyPressEvent(QKeyEvent* event)
{
    const QString typed = event->text();
    const bool isShortcut = (event->modifiers() & (Qt::ControlModifier | Qt::AltModifier)) == Qt::ControlModifier;
    const bool adds =
        typed == "\r" || (!typed.isEmpty() && typed.front().category() != QChar::Other_Control && !isShortcut);
    if (!adds || admits(typed))
        QPlainTextEdit::keyPressEvent(event);
}

void LabelEditor::inputMethodEvent(QInputMethodEvent* event)
{
    if (!admits(event->commitString() + event->preeditString()))
        return;
    m_composed = event->preeditString();
    QPlainTextEdit::inputMethodEvent(event);
    store();
}

void LabelEditor::insertFromMimeData(const QMimeData* source)
{
    if (source && admits(source->text()))
        QPlainTextEdit::insertFromMimeData(source);
}

void LabelEditor::mousePressEvent(QMouseEvent* event)
{
    QGuiApplication::inputMethod()->commit();
    moveCaretTo(event->position(), event->modifiers().testFlag(Qt::ShiftModifier));
}

void LabelEditor::mouseMoveEvent(QMouseEvent* event)
{
    if (event->buttons().testFlag(Qt::LeftButton))
        moveCaretTo(event->position(), true);
}

void LabelEditor::mouseReleaseEvent(QMouseEvent* event)
{
    if (event->button() == Qt::MiddleButton)
        insertFromMimeData(QGuiApplication::clipboard()->mimeData(QClipboard::Selection));
}

void LabelEditor::mouseDoubleClickEvent(QMouseEvent* /*event*/)
{
    QTextCursor cursor = textCursor();
    cursor.select(QTextCursor::WordUnderCursor);
    setTextCursor(cursor);
}

void LabelEditor::focusOutEvent(QFocusEvent* event)
{
    QPlainTextEdit::focusOutEvent(event);
    if (event->reason() != Qt::ActiveWindowFocusReason)
        finish();
}

void LabelEditor::store()
{
    if (!m_mark)
        return;
    m_stored = toPlainText().insert(textCursor().position(), m_composed);
    m_marks.change([this](Mark& label) { label.arguments.set("text", m_stored); }, tr("Edit %1"), m_gesture);
}

void LabelEditor::follow()
{
    if (!m_mark)
        return;
    const std::optional<Mark> label = m_marks.selected();
    if (!label || label->id != m_mark || label->arguments.text("text") != m_stored) {
        finish();
        return;
    }
    m_lettering = letteringOf(label->arguments);
    const QTransform toCanvas =
        letteringToSource(label->arguments, m_marks.workspace().current()->source().picture.size()) *
        m_canvas.sourceToCanvas();
    constexpr int roomForCaret = 3;
    const QRectF covered = toCanvas.mapRect(m_lettering->extent()) + (QMarginsF() + roomForCaret);
    setGeometry((covered & QRectF(m_canvas.rect())).toAlignedRect());
    m_fromLettering = toCanvas * QTransform::fromTranslate(-x(), -y());
    viewport()->update();
}

bool LabelEditor::admits(const QString& added)
{
    const QTextCursor cursor = textCursor();
    const int replaced = cursor.selectionEnd() - cursor.selectionStart();
    // A longer text from an old file can still be corrected and shortened.
    bool fits = added.size() <= replaced;
    if (!fits) {
        reportingErrors(&m_canvas, [&] {
            checkLabelLength(toPlainText().replace(cursor.selectionStart(), replaced, added));
            fits = true;
        });
    }
    return fits;
}

void LabelEditor::moveCaretTo(QPointF point, bool selects)
{
    if (!m_lettering)
        return;
    const qsizetype position = m_lettering->positionAt(m_fromLettering.inverted().map(point));
    QTextCursor cursor = textCursor();
    cursor.setPosition(std::min(int(position), document()->characterCount() - 1),
                       selects ? QTextCursor::KeepAnchor : QTextCursor::MoveAnchor);
    setTextCursor(cursor);
}

QLineF LabelEditor::caret() const
{
    return m_fromLettering.map(m_lettering->caretAt(textCursor().position() + m_composed.size()));
}

} // namespace sfumato
