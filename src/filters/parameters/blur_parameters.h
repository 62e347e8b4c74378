#pragma once

#include "filters/parameters/parameter.h"
#include "plan/layer.h"

#include <QMargins>

// Rows that several filters share, each with the function that reads it.

namespace sfumato {

Parameter edgeParameter();
/// Transparent for a step that grows the canvas, whatever its `edge`.
Edge edgeOf(const Arguments& arguments);

Parameter lightParameter();
Light lightOf(const Arguments& arguments);
Arguments withLight(Arguments arguments, Light light);

Parameter growParameter(const QString& help);
Parameter blurGrowParameter();
/// Whether the arguments, of any filter, ask to grow the canvas.
bool grows(const Arguments& arguments);
/// The room for something that spreads by `reach` along each axis and is then moved by `offset`.
QMargins roomFor(QSizeF reach, QPointF offset = {});

/// Past so many sigmas, the blurred edge of an opaque shape is under half a level.
constexpr double sigmasToFade = 3;

} // namespace sfumato
