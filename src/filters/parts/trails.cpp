#include "filters/parts/trails.h"

#include "core/text.h"
#include "filters/parameters/common_parameters.h"
#include "filters/parts/grain.h"

#include <QLineF>

#include <span>

namespace sfumato {
namespace {

/// Douglas and Peucker: the points of `line` after its first that stray by more than `tolerance`.
void appendCorners(std::span<const QPointF> line, double tolerance, CurvePoints& corners)
{
    const QLineF chord(line.front(), line.back());
    const auto stray = [&](QPointF point) {
        const QPointF along = chord.p2() - chord.p1();
        const double share =
            QPointF::dotProduct(point - chord.p1(), along) / std::max(QPointF::dotProduct(along, along), 1e-9);
        return QLineF(point, chord.pointAt(std::clamp(share, 0.0, 1.0))).length();
    };
    const auto farthest = std::ranges::max_element(line, {}, stray);
    if (stray(*farthest) <= tolerance) {
        corners << line.back();
        return;
    }
    appendCorners({line.begin(), farthest + 1}, tolerance, corners);
    appendCorners({farthest, line.end()}, tolerance, corners);
}

} // namespace

Parameter centreParameter(Axis axis)
{
    const QString help = Text::tr("Where the picture stays still. Auto is its middle");
    const auto position = [&](const QString& name, const QString& label) {
        return measured(axis == Axis::X ? Parameter::Measure::Across : Parameter::Measure::Down,
                        numberParameter(name, label, help, 0, -farthestPosition, farthestPosition, Text::tr("px")));
    };
    if (axis == Axis::X)
        return automatic(position("x", Text::tr("Centre x")),
                         [](const Arguments&, QSize source) { return source.width() / 2.0; });
    return automatic(position("y", Text::tr("Centre y")),
                     [](const Arguments&, QSize source) { return source.height() / 2.0; });
}

QPointF centreOf(const Arguments& arguments, QSize source)
{
    return {arguments.resolved(centreParameter(Axis::X), source), arguments.resolved(centreParameter(Axis::Y), source)};
}

double usualRadius(QSize source)
{
    return 0.3 * std::min(source.width(), source.height());
}

CurvePoints pathPointsOf(const Arguments& path, QSize source)
{
    if (!path.isAutomatic("points"))
        return path.curve("points");
    const auto at = [&](double x, double y) { return QPointF(x * source.width(), y * source.height()); };
    return {at(0.2, 0.6), at(0.5, 0.4), at(0.8, 0.6)};
}

CurvePoints cornersOf(const QPolygonF& line, double tolerance, int most)
{
    CurvePoints corners;
    for (; corners.isEmpty() || corners.size() > most; tolerance *= 1.5) {
        corners = {line.first()};
        appendCorners(line, tolerance, corners);
    }
    return corners;
}

QPolygonF curveThrough(const CurvePoints& points)
{
    CurvePoints knots = points;
    knots.erase(std::unique(knots.begin(), knots.end()), knots.end());
    const qsizetype last = knots.size() - 1;
    const auto heading = [&](qsizetype piece) {
        return (knots[piece + 1] - knots[piece]) / QLineF(knots[piece], knots[piece + 1]).length();
    };
    // Cubic pieces whose tangents are in proportion to their own length, so that uneven points make no loops.
    const auto innerTangent = [&](qsizetype knot) { return (heading(knot - 1) + heading(knot)) / 2; };
    const auto tangent = [&](qsizetype knot) {
        if (knot > 0 && knot < last)
            return innerTangent(knot);
        const QPointF chord = heading(knot == 0 ? 0 : last - 1);
        return last == 1 ? chord : 2 * chord - innerTangent(knot == 0 ? 1 : last - 1);
    };

    QPolygonF curve{knots.front()};
    const qsizetype steps = std::max<qsizetype>(4, 128 / knots.size());
    for (qsizetype piece = 0; piece < last; ++piece) {
        const QLineF chord(knots[piece], knots[piece + 1]);
        for (qsizetype step = 1; step <= steps; ++step) {
            const double t = static_cast<double>(step) / static_cast<double>(steps);
            curve << chord.pointAt(t * t * (3 - 2 * t)) +
                         (tangent(piece) * (1 - t) - tangent(piece + 1) * t) * (t * (1 - t) * chord.length());
        }
    }
    return curve;
}

ParameterTable trailParameters(ParameterTable own)
{
    own.push_back(maskModeParameter(MaskMode::Depth));
    own.push_back(grainParameter());
    return own;
}

Layer applyTrail(const FilterInput& input, const Expr& sigma, double longest, const ScalableBlur& blur)
{
    if (longest == 0)
        return input.layer;
    const Blurred blurred = blurByMaskMode(input, input.layer.in(Light::Linear), longest, blur);
    // A trail leaves the grain across it, as much of it as a round blur of about this size does.
    return withGrain(input, blurred.layer, sqrt(sigma * blurred.fraction / 2));
}

} // namespace sfumato
