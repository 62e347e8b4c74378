#include "ui/tools/mask/mask_editor.h"

#include "model/checks.h"
#include "model/geometry.h"
#include "ui/tools/mask/shape_geometry.h"

namespace sfumato {

MaskChange::MaskChange(Document& document, int index, const Step& newStep, const QString& name, Gesture gesture)
    : m_document(&document), m_before(document.recipe()), m_index(index), m_step(m_before.stack.value(index, newStep)),
      m_how{name, gesture, index}
{
}

void MaskChange::apply(const Mask& mask) const
{
    Recipe recipe = m_before;
    if (m_index == recipe.stack.size())
        recipe.stack << m_step;
    recipe.stack[m_index].mask = mask;
    if (mask.isEmpty() && m_step.filter->redacts)
        recipe.stack.remove(m_index);
    if (m_document)
        m_document->edit(recipe, m_how);
}

void MaskChange::applyShape(qsizetype index, const Shape& shape) const
{
    Mask changed = mask();
    changed.shapes.resize(std::max(changed.shapes.size(), index + 1));
    changed.shapes[index] = shape;
    apply(changed);
}

void MaskChange::cancel() const
{
    if (m_document)
        m_document->edit(m_before, m_how);
}

MaskEditor::MaskEditor(Workspace& workspace, QObject* parent) : QObject(parent), m_workspace(workspace)
{
    connect(&workspace, &Workspace::changed, this, &MaskEditor::follow);
    connect(this, &MaskEditor::shapeSelected, this, &MaskEditor::changed);
}

Mask MaskEditor::mask() const
{
    const Step* step = m_workspace.selectedStep();
    return step ? step->mask : Mask();
}

std::optional<Shape> MaskEditor::shape() const
{
    const QList<Shape> shapes = mask().shapes;
    return m_shapeIndex >= 0 && m_shapeIndex < shapes.size() ? std::optional(shapes[m_shapeIndex]) : std::nullopt;
}

void MaskEditor::selectShape(int index)
{
    if (index >= 0 && index < mask().shapes.size() && std::exchange(m_shapeIndex, index) != index)
        emit shapeSelected();
}

MaskChange MaskEditor::change(const QString& name, Gesture gesture) const
{
    Document& document = *m_workspace.current();
    return {document, std::max(document.selectedIndex(), 0), suitableBlur(), name, gesture};
}

void MaskEditor::addShape(const Shape& shape) const
{
    change(tr("Mask: add %1").arg(shape.type().title.toLower())).applyShape(mask().shapes.size(), shape);
}

void MaskEditor::removeShape() const
{
    Mask shorter = mask();
    if (shorter.isEmpty())
        return;
    const Shape removed = shorter.shapes.takeAt(m_shapeIndex);
    change(tr("Mask: remove %1").arg(removed.type().title.toLower())).apply(shorter);
}

Step MaskEditor::suitableBlur() const
{
    const QSize size = m_workspace.current()->source().picture.size();
    Step blur = Step::of(filterNamed("blur"));
    blur.arguments.set("sigma", std::max(std::round(std::max(size.width(), size.height()) / 100.0), 4.0));
    return blur;
}

Shape MaskEditor::suitableShape(ShapeKind kind) const
{
    const Document& document = *m_workspace.current();
    const Recipe& recipe = document.recipe();
    return shapeToSuit(kind, croppedBounds(document.source().picture.size(), recipe),
                       std::remainder(-90 * recipe.framing.quarterTurns, 360));
}

void MaskEditor::follow()
{
    const Document* document = m_workspace.current();
    const qsizetype count = mask().shapes.size();
    const decltype(m_followed) now{document, document ? document->selectedIndex() : -1, count};
    if (std::exchange(m_followed, now) != now)
        m_shapeIndex = int(count) - 1;
    emit changed();
}

} // namespace sfumato
