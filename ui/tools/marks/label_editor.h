#pragma once

#include "marks/lettering.h"
#include "ui/canvas/canvas.h"
#include "ui/tools/marks/mark_editor.h"

#include <QContextMenuEvent>
#include <QPlainTextEdit>

namespace sfumato {

/// Lies over the selected text mark while it is typed. Each key goes into the document at once. It draws only the caret
/// and the selection: the letters that are seen are the canvas's, and so those that an export has.
class LabelEditor : public QPlainTextEdit {
    Q_OBJECT

public:
    LabelEditor(MarkEditor& marks, Canvas& canvas);

    /// All of the typing is a part of `gesture`.
    void begin(Gesture gesture);
    /// A mark that is left without text goes.
    void finish();

    using QPlainTextEdit::inputMethodQuery;
    [[nodiscard]] QVariant inputMethodQuery(Qt::InputMethodQuery query) const override;

protected:
    void paintEvent(QPaintEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;
    void inputMethodEvent(QInputMethodEvent* event) override;
    void insertFromMimeData(const QMimeData* source) override;
    void mousePressEvent(QMouseEvent* event) override;
    void mouseMoveEvent(QMouseEvent* event) override;
    void mouseReleaseEvent(QMouseEvent* event) override;
    void mouseDoubleClickEvent(QMouseEvent* event) override;
    void focusOutEvent(QFocusEvent* event) override;
    void contextMenuEvent(QContextMenuEvent* event) override { event->ignore(); }

private:
    void store();
    void follow();
    /// Whether `added` can take the place of the selection. If not, the user is told.
    bool admits(const QString& added);
    void moveCaretTo(QPointF point, bool selects);
    [[nodiscard]] QLineF caret() const;

    MarkEditor& m_marks;
    Canvas& m_canvas;
    MarkId m_mark; ///< Names nothing unless it is in use.
    Gesture m_gesture = Gesture::None;
    QString m_stored;                     ///< The mark's text, unless someone else has changed it.
    QString m_composed;                   ///< What an input method has not yet committed. It is in the mark too.
    std::optional<Lettering> m_lettering; ///< Set while it is in use.
    QTransform m_fromLettering;
};

} // namespace sfumato
