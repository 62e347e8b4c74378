#include "editor/masks/mask_edits.h"

#include "mask/shape_type.h"

namespace sfumato {
namespace {

bool isBrush(const Shape& shape)
{
    return shape.type == &shapeTypeNamed("brush");
}

bool isPlainBrush(const Shape& shape, const QString& op)
{
    return isBrush(shape) && shape.arguments.choice("op") == op && !shape.arguments.toggle("invert");
}

void addStroke(Shape& brush, Stroke stroke, bool erases)
{
    stroke.erases = erases;
    brush.strokes = brush.strokes.with(stroke);
}

} // namespace

// By De Morgan's laws.
Mask inverted(Mask mask)
{
    for (qsizetype i = 0; i < mask.shapes.size(); ++i) {
        Arguments& values = mask.shapes[i].arguments;
        const QString op = values.choice("op");
        if (i == 0 || op == "intersect")
            values.set("invert", !values.toggle("invert"));
        if (i > 0)
            values.set("op", QString(op == "add" ? "subtract" : "add"));
    }
    return mask;
}

Mask painted(Mask mask, const Stroke& stroke)
{
    QList<Shape>& shapes = mask.shapes;
    const QString op = stroke.erases ? "subtract" : "add";
    if (shapes.size() == 1 && isBrush(shapes[0])) {
        const Arguments& values = shapes[0].arguments;
        const bool isNegative = values.toggle("invert") != (values.choice("op") == "subtract");
        addStroke(shapes[0], stroke, stroke.erases != isNegative);
        return mask;
    }
    // The mask ends in a brush that adds and then one that subtracts, of which the second must be cleared to paint.
    const qsizetype count = shapes.size();
    if (!stroke.erases && count >= 2 && isPlainBrush(shapes[count - 2], "add") &&
        isPlainBrush(shapes.last(), "subtract")) {
        addStroke(shapes[count - 2], stroke, false);
        addStroke(shapes.last(), stroke, true);
        return mask;
    }
    if (shapes.isEmpty() || !isPlainBrush(shapes.last(), op))
        shapes << Shape::of("brush", {{"op", op}});
    addStroke(shapes.last(), stroke, false);
    return mask;
}

Mask paintedWithinEdges(Mask mask, const Stroke& stroke)
{
    const Shape fresh = Shape::of("edge-brush", {{"op", QString(stroke.erases ? "subtract" : "add")}});
    if (mask.isEmpty() || mask.shapes.last().type != fresh.type || mask.shapes.last().arguments != fresh.arguments)
        mask.shapes << fresh;
    addStroke(mask.shapes.last(), stroke, false);
    return mask;
}

} // namespace sfumato
