#pragma once

#include "model/mask.h"

#include <functional>

namespace sfumato {

/// Gives the shape as it is when a drag has reached `to`, in source pixels. Shift is what `constrained` stands for.
using ShapeDrag = std::function<Shape(QPointF to, bool constrained)>;

struct ShapeHandle {
    enum class Role { Move, Resize, Rotate, Feather };

    Role role;
    QPointF position;
    QPointF direction; ///< In which it resizes or feathers.
    ShapeDrag drag;
};

/// `unit` is the length of one of the canvas's pixels in the source, so that handles keep their distance at any zoom.
QList<ShapeHandle> handlesOf(const Shape& shape, double unit);

/// The drag that draws a new shape from `start`. Positions fall on whole pixels, whatever the zoom.
ShapeDrag drawingDrag(ShapeKind kind, QPointF start);

/// Rounds a pointer's position to an eighth of a pixel, which removes what rounding errors a zoom leaves in it.
QPointF settled(QPointF position);

} // namespace sfumato
