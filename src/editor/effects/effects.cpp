#include "editor/effects/effects.h"

#include "mask/shape_geometry.h"
#include "recipe/geometry.h"
#include "recipe/presets.h"

#include <cmath>

namespace sfumato {
namespace {

/// With its percentages taken of `area`, and fixed as pixels.
Shape placedIn(Shape shape, const QRect& area)
{
    const Arguments fitted = shape.arguments.fittedTo(shape.type->parameters, area.size());
    for (const Parameter& row : shape.type->parameters)
        shape.arguments.set(row.name, fitted.value(row.name));
    return movedBy(shape, area.topLeft());
}

} // namespace

Step effectStep(const Document& document, const QString& preset)
{
    const QSize source = document.source().picture.size();
    const QRect shown = croppedBounds(source, document.recipe());
    const int quarterTurns = document.recipe().framing.quarterTurns;
    Step step = fittedTo(builtInPreset(preset), source).stack.first();
    for (Shape& shape : step.mask.shapes) {
        if (shape.type->isPlaced() && shown != QRect({}, source))
            shape = placedIn(shape, shown);
        if (shape.type->geometry.isEndless && quarterTurns != 0)
            shape = withNumber(shape, "angle", std::remainder(-90 * quarterTurns, 360));
    }
    return step;
}

} // namespace sfumato
