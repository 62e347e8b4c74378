#include "core/limits.h"
#include "core/text.h"
#include "filters/parameters/common_parameters.h"
#include "mask/shape_axis.h"
#include "mask/shape_parameters.h"
#include "mask/shape_type.h"

namespace sfumato {
namespace {

double featherBelow(const Arguments& band, QSize /*source*/ = {})
{
    return band.number(band.isAutomatic("feather-below") ? "feather" : "feather-below");
}

class BandRaster final : public ShapeRaster {
    [[nodiscard]] auto shade() const
    {
        return [sharp = m_sharp, above = m_ramp, below = m_rampBelow](const auto& distance) {
            return softEdge(max((0 - distance - sharp) / above, (distance - sharp) / below));
        };
    }

public:
    BandRaster(const Arguments& band, const RasterGrid& grid)
        : m_axis(grid, {band.number("x"), band.number("y")}, band.number("angle") + 90),
          m_sharp(float((band.number("width") - m_axis.pixelLength()) / 2)),
          m_ramp(float(band.number("feather") + m_axis.pixelLength())),
          m_rampBelow(float(featherBelow(band) + m_axis.pixelLength()))
    {
    }

    [[nodiscard]] std::optional<float> constantIn(const QRect& area) const override
    {
        const ShapeAxis::Range range = m_axis.range(area);
        if (range.farthest() < m_sharp)
            return 0;
        if (range.nearest() > m_sharp + (range.high < 0 ? m_ramp : m_rampBelow))
            return 1;
        return {};
    }

    void draw(const MaskBlock& block) const override { shadeAlong(m_axis, block, shade()); }
    [[nodiscard]] std::optional<Expr> formula() const override { return shade()(m_axis.formula()); }

private:
    ShapeAxis m_axis;
    float m_sharp; ///< Up to this distance from the centre line, a pixel lies wholly in the strip.
    float m_ramp;
    float m_rampBelow;
};

std::unique_ptr<ShapeRaster> bandRaster(const Shape& shape, const RasterGrid& grid)
{
    return std::make_unique<BandRaster>(shape.arguments, grid);
}

/// From a band's own coordinates, in which it runs along the x axis, to the source's.
QTransform bandPlacement(const Shape& band)
{
    const Arguments& values = band.arguments;
    return QTransform::fromTranslate(values.number("x"), values.number("y")).rotate(values.number("angle"));
}

QPainterPath bandEdge(const Shape& band, double margin, const QRectF& visible)
{
    const double half = band.arguments.number("width") / 2;
    const double below = margin > 0 ? featherBelow(band.arguments) : 0;
    return parallels(bandPlacement(band), -half - margin, half + below, visible);
}

bool picksBand(const Shape& band, QPointF position, double slack)
{
    return std::abs(bandPlacement(band).inverted().map(position).y()) < band.arguments.number("width") / 2 + slack;
}

QList<ShapeHandle> bandHandles(const Shape& band, double unit)
{
    const QTransform placement = bandPlacement(band);
    const QPointF center = placement.map(QPointF());
    const QPointF across = directionIn(placement, {0, 1});
    const double half = band.arguments.number("width") / 2;
    const double gap = handleGap * unit;
    QList<ShapeHandle> handles{moveHandle(band, center)};
    for (const double side : {-1.0, 1.0}) {
        const auto distance = [=](QPointF to) { return side * placement.inverted().map(to).y(); };
        // Set apart along the band, so that no handle hides another when the width or the feather is 0.
        handles.append({ShapeHandle::Role::Resize, placement.map(QPointF(-gap, side * half)), across,
                        [=](QPointF to, bool) { return withNumber(band, "width", 2 * std::round(distance(to))); }});
        const double feather = side < 0 ? band.arguments.number("feather") : featherBelow(band.arguments);
        const auto soften = [=](QPointF to, bool both) {
            Shape softened = band;
            softened.arguments.set("feather-below", both ? ParameterValue(Automatic()) : featherBelow(band.arguments));
            return withNumber(softened, both || side < 0 ? "feather" : "feather-below",
                              std::round(distance(to) - half));
        };
        handles.append(
            {ShapeHandle::Role::Feather, placement.map(QPointF(gap, side * (half + feather))), across, soften});
    }
    handles.append(
        {ShapeHandle::Role::Rotate, placement.map(QPointF(6 * gap, 0)), {}, [=](QPointF to, bool constrained) {
             return withNumber(band, "angle", angleBetween(center, to, 0, constrained));
         }});
    return handles;
}

ShapeDrag bandDrag(QPointF start)
{
    return [band = Shape::of("band"), from = onWholePixels(start)](QPointF to, bool constrained) {
        const QPointF end = onWholePixels(to);
        const double third = std::round(QLineF(from, end).length() / 3);
        const double angle = std::remainder(angleBetween(from, end, 90, constrained), 180) + 0.0;
        return movedBy(
            withNumber(withNumber(withNumber(band, "angle", angle), "width", 2 * third), "feather", 2 * third), from);
    };
}

Shape suitedBand(const QRect& area, double angle)
{
    const QTransform placement = placementToSuit(area, angle);
    const double height = placement.inverted().mapRect(QRectF(area)).height();
    return movedBy(
        Shape::of("band",
                  {{"angle", angle}, {"width", std::ceil(height * 0.14)}, {"feather", std::ceil(height * 0.28)}}),
        placement.map(QPointF()));
}

} // namespace

ShapeType bandShape()
{
    return {
        .name = "band",
        .title = Text::tr("Band"),
        .summary = Text::tr("Outside a sharp strip, as for a tilt-shift"),
        .parameters =
            {positionRow("x", Text::tr("X"), Text::tr("A point on the strip's centre line")),
             positionRow("y", Text::tr("Y"), Text::tr("A point on the strip's centre line")),
             measured(Parameter::Measure::Shorter,
                      lengthRow("width", Text::tr("Width"), Text::tr("The width of the sharp strip"), 0)),
             angleRow(),
             automatic(
                 lengthParameter(
                     "feather-below", Text::tr("Feather below"),
                     Text::tr(
                         "The width of the soft edge below the strip, before turning. Auto is the same as feather"),
                     0, maxSide),
                 featherBelow)},
        .required = {"width"},
        .raster = bandRaster,
        .geometry = {.movedBy = withPositionMoved,
                     .edge = bandEdge,
                     .picks = picksBand,
                     .handles = bandHandles,
                     .isEndless = true},
        .drawing = {.command = Text::tr("Ba&nd"),
                    .help = Text::tr("Keep a strip free of the filter"),
                    .key = "T",
                    .hint = Text::tr("Drag from the middle of the sharp strip to full effect."),
                    .drag = bandDrag,
                    .suited = suitedBand},
    };
}

} // namespace sfumato
