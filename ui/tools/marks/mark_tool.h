#pragma once

#include "ui/tools/handles.h"
#include "ui/tools/marks/label_editor.h"

namespace sfumato {

/// Draws marks of one type, and moves and resizes those.
class MarkTool : public CanvasTool {
    Q_OBJECT

public:
    MarkTool(const MarkType& type, MarkEditor& marks, LabelEditor& label, Canvas& canvas);

    bool press(const PointerEvent& event) override;
    void drag(const PointerEvent& event) override;
    void release(const PointerEvent& event) override;
    void abandon() override { m_drag.reset(); }
    void hover(const std::optional<PointerEvent>& event) override;
    bool keyPress(const QKeyEvent& event) override;
    [[nodiscard]] QCursor cursor() const override { return m_cursor; }
    void paint(QPainter& painter) override;
    QWidget* options() override;

private:
    struct Drag {
        std::function<void(const Drag&, bool constrained)> apply;
        QPolygonF drawn;
        QPointF pressedOnCanvas;
        bool draws = false;
        bool hasMoved = false;
        Gesture gesture = newGesture();
    };

    /// Adds the mark, or places it anew.
    void draw(const Mark& mark, const QPolygonF& drawn, bool constrained, Gesture gesture);
    void drawByKeyboard();
    void selectNext();
    [[nodiscard]] Marks ownMarks() const;
    [[nodiscard]] QSize sourceSize() const;
    [[nodiscard]] QList<FilterHandle> handles() const;
    [[nodiscard]] MarkId markUnder(const PointerEvent& event) const;

    const MarkType& m_type;
    MarkEditor& m_marks;
    LabelEditor& m_label;
    Canvas& m_canvas;
    std::optional<Drag> m_drag;
    NudgeRun<MarkId> m_nudges;
    QCursor m_cursor = Qt::CrossCursor;
    QWidget* m_options = nullptr;
};

} // namespace sfumato
