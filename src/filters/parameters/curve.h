#pragma once

#include "filters/parameters/parameter.h"

namespace sfumato {

/// A smooth curve through the points that never overshoots them, and is level before the first and after the last.
double curveAt(const CurvePoints& points, double x);

} // namespace sfumato
