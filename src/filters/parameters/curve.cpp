#include "filters/parameters/curve.h"

#include <algorithm>

namespace sfumato {
namespace {

double chordSlope(const QPointF& from, const QPointF& to)
{
    return (to.y() - from.y()) / (to.x() - from.x());
}

/// The harmonic mean of the two chords (Fritsch and Butland) is what keeps each piece monotonic.
double tangentAt(const CurvePoints& points, qsizetype index)
{
    const qsizetype last = points.size() - 1;
    const double before = index > 0 ? chordSlope(points[index - 1], points[index]) : chordSlope(points[0], points[1]);
    const double after = index < last ? chordSlope(points[index], points[index + 1]) : before;
    return before * after > 0 ? 2 * before * after / (before + after) : 0;
}

} // namespace

double curveAt(const CurvePoints& points, double x)
{
    const qsizetype next = std::ranges::upper_bound(points, x, {}, &QPointF::x) - points.begin();
    if (next == 0 || next == points.size())
        return next == 0 ? points.front().y() : points.back().y();
    const QPointF from = points[next - 1];
    const QPointF step = points[next] - from;
    const double t = (x - from.x()) / step.x();
    const double bulge = (1 - t) * tangentAt(points, next - 1) - t * tangentAt(points, next);
    return from.y() + step.y() * t * t * (3 - 2 * t) + step.x() * t * (1 - t) * bulge;
}

} // namespace sfumato
