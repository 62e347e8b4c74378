#include "mask/shape_axis.h"

#include <QLineF>

namespace sfumato {
namespace {

/// Sets each pixel to `shade(its distance along the axis)`.
void shadeAlong(const ShapeAxis& axis, const MaskBlock& block, const auto shade)
{
    const int left = block.area.left();
    block.eachRow([&](int y, float* __restrict row, int count) {
        const ShapeAxis::Row distance = axis.row(y);
        for (int i = 0; i < count; ++i)
            row[i] = shade(distance(left + i));
    });
}

class GradientRaster final : public ShapeRaster {
public:
    GradientRaster(const QLineF& line, double feather, const RasterGrid& grid)
        : m_axis(grid, line.p1(), -line.angle()), m_length(float(std::max(line.length(), shortest))),
          m_rounding(float(std::max(feather, shortest)))
    {
    }

    [[nodiscard]] std::optional<float> constantIn(const QRect& area) const override
    {
        const ShapeAxis::Range range = m_axis.range(area);
        if (range.high < -m_rounding / 2)
            return 0;
        if (range.low > m_length + m_rounding / 2)
            return 1;
        return {};
    }

    /// The feather rounds off both ends of the ramp with a parabola.
    void draw(const MaskBlock& block) const override
    {
        shadeAlong(m_axis, block, [length = m_length, width = m_rounding](float distance) {
            const auto rounding = [&](float fromEnd) {
                const float depth = std::max(width / 2 - std::abs(fromEnd), 0.0F);
                return depth * depth * (0.5F / (width * length));
            };
            return clampToUnit(clampToUnit(distance / length) + rounding(distance) - rounding(distance - length));
        });
    }

private:
    static constexpr double shortest = 1e-3;
    ShapeAxis m_axis;
    float m_length;
    float m_rounding;
};

class BandRaster final : public ShapeRaster {
public:
    BandRaster(const Arguments& band, const RasterGrid& grid)
        : m_axis(grid, {band.number("x"), band.number("y")}, band.number("angle") + 90),
          m_sharp(float((band.number("width") - m_axis.pixelLength()) / 2)),
          m_ramp(float(band.number("feather") + m_axis.pixelLength()))
    {
    }

    [[nodiscard]] std::optional<float> constantIn(const QRect& area) const override
    {
        const ShapeAxis::Range range = m_axis.range(area);
        if (range.farthest() < m_sharp)
            return 0;
        if (range.nearest() > m_sharp + m_ramp)
            return 1;
        return {};
    }

    void draw(const MaskBlock& block) const override
    {
        shadeAlong(m_axis, block, [sharp = m_sharp, ramp = m_ramp](float distance) {
            return softEdge((std::abs(distance) - sharp) / ramp);
        });
    }

private:
    ShapeAxis m_axis;
    float m_sharp; ///< Up to this distance from the centre line, a pixel lies wholly in the strip.
    float m_ramp;
};

} // namespace

std::unique_ptr<ShapeRaster> gradientRaster(const Shape& shape, const RasterGrid& grid)
{
    const Arguments& values = shape.arguments;
    const QLineF line(values.number("x1"), values.number("y1"), values.number("x2"), values.number("y2"));
    return std::make_unique<GradientRaster>(line, values.number("feather"), grid);
}

std::unique_ptr<ShapeRaster> bandRaster(const Shape& shape, const RasterGrid& grid)
{
    return std::make_unique<BandRaster>(shape.arguments, grid);
}

} // namespace sfumato
