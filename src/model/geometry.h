#pragma once

#include "model/recipe.h"

#include <QTransform>

namespace sfumato {

/// After the framing's turn, or before it.
QSize turned(QSize size, const Framing& framing);

/// The source's rectangle, grown by the steps that grow the canvas.
QRect canvasBounds(QSize source, const Stack& stack);

/// The part of the canvas that the result shows. A crop counts as far as it lies on the canvas; one that misses the
/// canvas altogether, as it can when the step that grew it is switched off, is ignored.
QRect croppedBounds(QSize source, const Recipe& recipe);

QSize outputSize(QSize source, const Recipe& recipe);

/// Turns and flips a rectangle of `size` at the origin so that it lies at the origin again.
QTransform orientation(QSize size, const Framing& framing);

/// From source coordinates, in which masks lie, to coordinates of the result.
QTransform sourceToOutput(QSize source, const Recipe& recipe);

} // namespace sfumato
