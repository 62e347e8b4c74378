#pragma once

#include "filters/parts/mask_modes.h"

#include <QPolygonF>

/// What the filters that blur along a line share, and what their handles need.
namespace sfumato {

/// `x` or `y` of a spin or a zoom.
Parameter centreParameter(Axis axis);
/// In source pixels, with `auto` resolved.
QPointF centreOf(const Arguments& arguments, QSize source);

/// How far from the centre the length of a spin or a zoom is judged.
double usualRadius(QSize source);

/// The `points` of a path in source pixels, with `auto` resolved to an arc across the picture.
CurvePoints pathPointsOf(const Arguments& path, QSize source);
/// From 2 to `most` of the points of a drawn line, which follow it within `tolerance` if so few can.
CurvePoints cornersOf(const QPolygonF& line, double tolerance, int most);
/// The smooth curve through them that the blur follows, as a line of short pieces.
QPolygonF curveThrough(const CurvePoints& points);

/// `own`, and then `mask-mode` and `grain`.
ParameterTable trailParameters(ParameterTable own);

/// Applies `blur` in linear light, with the step's mask mode and grain. `sigma` is the trail's at each pixel, and
/// `longest` the largest of those.
Layer applyTrail(const FilterInput& input, const Expr& sigma, double longest, const ScalableBlur& blur);

} // namespace sfumato
