#pragma once

#include "editor/workspace.h"

#include <QPointer>

namespace sfumato {

/// One history entry that changes a step's mask. Each call to apply() replaces what the last one did.
class MaskChange {
public:
    /// An `index` just past the stack's end stands for `newStep`, which is then added along with its mask.
    MaskChange(Document& document, int index, const Step& newStep, const QString& name, Gesture gesture = newGesture());

    /// As it was before the change.
    [[nodiscard]] const Mask& mask() const { return m_step.mask; }
    /// A redaction goes with its last shape.
    void apply(const Mask& mask) const;
    /// An `index` just past the mask's end adds the shape.
    void applyShape(qsizetype index, const Shape& shape) const;
    void cancel() const;

private:
    QPointer<Document> m_document;
    Recipe m_before;
    int m_index;
    Step m_step;
    Edit m_how;
};

/// The mask of the selected step, and which of its shapes is being worked on.
class MaskEditor : public QObject {
    Q_OBJECT
public:
    MaskEditor(Workspace& workspace, QObject* parent);

    [[nodiscard]] Workspace& workspace() const { return m_workspace; }
    /// Empty if no step is selected.
    [[nodiscard]] Mask mask() const;
    /// -1 exactly when the mask is empty. A shape that has just been added is selected.
    [[nodiscard]] int shapeIndex() const { return m_shapeIndex; }
    [[nodiscard]] std::optional<Shape> shape() const;
    void selectShape(int index);

    // The rest need an open document.

    /// To the selected step, or to a new blur if the stack is empty.
    [[nodiscard]] MaskChange change(const QString& name, Gesture gesture = newGesture()) const;
    void addShape(const Shape& shape) const;
    void removeShape() const;

    /// A blur that is strong enough to see on the current picture.
    [[nodiscard]] Step suitableBlur() const;
    /// A shape in the middle of what the framing shows, upright as it is seen.
    [[nodiscard]] Shape suitableShape(ShapeKind kind) const;

signals:
    /// Follows every change to the workspace, and shapeSelected().
    void changed();
    void shapeSelected();

private:
    void follow();

    Workspace& m_workspace;
    std::tuple<const Document*, int, qsizetype> m_followed{}; ///< The document, step and number of shapes last seen.
    int m_shapeIndex = -1;
};

} // namespace sfumato
