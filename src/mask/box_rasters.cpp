#include "mask/shape_axis.h"

namespace sfumato {
namespace {

/// A turned box, measured from its centre.
class BoxRaster : public ShapeRaster {
protected:
    BoxRaster(const Arguments& box, const RasterGrid& grid)
        : m_halfWidth(float(box.number("width") / 2)), m_halfHeight(float(box.number("height") / 2)),
          m_feather(float(box.number("feather"))), m_touch(float(grid.touchDistance())),
          m_across(grid, centerOf(box), box.number("angle")), m_down(grid, centerOf(box), box.number("angle") + 90)
    {
    }

    /// Sets each pixel to `shade(distance across, distance down, value before)`.
    void shadeBlock(const MaskBlock& block, const auto shade) const
    {
        const int left = block.area.left();
        block.eachRow([&](int y, float* __restrict row, int count) {
            const ShapeAxis::Row across = m_across.row(y);
            const ShapeAxis::Row down = m_down.row(y);
            for (int i = 0; i < count; ++i)
                row[i] = shade(std::abs(across(left + i)), std::abs(down(left + i)), row[i]);
        });
    }

    float m_halfWidth;
    float m_halfHeight;
    float m_feather;
    float m_touch;
    ShapeAxis m_across;
    ShapeAxis m_down;

private:
    static QPointF centerOf(const Arguments& box)
    {
        return {box.number("x") + box.number("width") / 2, box.number("y") + box.number("height") / 2};
    }
};

class RectRaster final : public BoxRaster {
public:
    RectRaster(const Arguments& box, const RasterGrid& grid) : BoxRaster(box, grid) {}

    [[nodiscard]] std::optional<float> constantIn(const QRect& area) const override
    {
        const ShapeAxis::Range across = m_across.range(area);
        const ShapeAxis::Range down = m_down.range(area);
        if (std::max(across.nearest() - m_halfWidth, down.nearest() - m_halfHeight) > m_feather + m_touch)
            return 0;
        if (std::max(across.farthest() - m_halfWidth, down.farthest() - m_halfHeight) < -m_touch)
            return 1;
        return {};
    }

    void draw(const MaskBlock& block) const override
    {
        // Distances are taken from the last centre at which a pixel lies wholly inside.
        const auto pixelAcross = float(m_across.pixelLength());
        const auto pixelDown = float(m_down.pixelLength());
        const float innerAcross = m_halfWidth - pixelAcross / 2;
        const float innerDown = m_halfHeight - pixelDown / 2;
        const float perAcross = 1 / (pixelAcross + m_feather);
        const float perDown = 1 / (pixelDown + m_feather);
        if (m_feather == 0) {
            shadeBlock(block, [=](float u, float v, float) {
                return clampToUnit(1 - (u - innerAcross) * perAcross) * clampToUnit(1 - (v - innerDown) * perDown);
            });
            return;
        }
        // Under a narrow feather the corners stay nearly square, so that they still reach the pixels that they touch.
        const float roundness = clampToUnit(m_feather / m_touch - 1);
        shadeBlock(block, [=](float u, float v, float) {
            const float outAcross = std::max((u - innerAcross) * perAcross, 0.0F);
            const float outDown = std::max((v - innerDown) * perDown, 0.0F);
            const float larger = std::max(outAcross, outDown);
            const float smaller = std::min(outAcross, outDown);
            return softEdge(1 - std::sqrt(larger * larger + roundness * smaller * smaller));
        });
    }
};

class EllipseRaster final : public BoxRaster {
public:
    EllipseRaster(const Arguments& box, const RasterGrid& grid) : BoxRaster(box, grid) {}

    [[nodiscard]] std::optional<float> constantIn(const QRect& area) const override
    {
        const std::optional<float> sharp = sharpConstantIn(area);
        return sharp == 0 && m_feather > 0 && !liesOutside(area, m_halfWidth + m_feather, m_halfHeight + m_feather)
                   ? std::nullopt
                   : sharp;
    }

    void draw(const MaskBlock& block) const override
    {
        if (const std::optional<float> sharp = sharpConstantIn(block.area))
            block.fill(*sharp);
        else
            drawSharp(block);
        if (m_feather > 0)
            addFeather(block);
    }

private:
    [[nodiscard]] bool liesOutside(const QRect& area, double halfWidth, double halfHeight) const
    {
        return std::hypot(m_across.range(area).nearest() / halfWidth, m_down.range(area).nearest() / halfHeight) > 1;
    }

    [[nodiscard]] std::optional<float> sharpConstantIn(const QRect& area) const
    {
        const ShapeAxis::Range across = m_across.range(area);
        const ShapeAxis::Range down = m_down.range(area);
        // The soft rim lies between two scaled copies of the ellipse, and within the box.
        const double rim = m_touch / std::min(m_halfWidth, m_halfHeight);
        if (liesOutside(area, m_halfWidth * (1 + rim), m_halfHeight * (1 + rim)) ||
            std::max(across.nearest() - m_halfWidth, down.nearest() - m_halfHeight) > m_touch)
            return 0;
        if (std::hypot(across.farthest() / m_halfWidth, down.farthest() / m_halfHeight) < 1 - rim)
            return 1;
        return {};
    }

    /// Takes the distance to the tangent where the ray from the centre leaves the ellipse, which is never too large.
    void drawSharp(const MaskBlock& block) const
    {
        block.fill(0);
        shadeBlock(block, [a = m_halfWidth, b = m_halfHeight, slope = 0.5F / m_touch](float u, float v, float) {
            const float x = u * (1 / a) + offCenter;
            const float y = v * (1 / b) + offCenter;
            const float radius = std::sqrt(x * x + y * y);
            const float toTangent = (radius - 1) * radius / std::sqrt(x * x * (1 / (a * a)) + y * y * (1 / (b * b)));
            return softEdge(0.5F - std::max(toTangent, std::max(u - a, v - b)) * slope);
        });
    }

    /// Falls along each ray, from the ellipse to one whose radii are longer by the feather.
    void addFeather(const MaskBlock& block) const
    {
        shadeBlock(block, [a = m_halfWidth, b = m_halfHeight, feather = m_feather](float u, float v, float sharp) {
            const auto radius = [&](float across, float down) {
                return std::sqrt(u * u * (1 / (across * across)) + v * v * (1 / (down * down)) + offCenter);
            };
            const float inner = radius(a, b);
            const float outer = radius(a + feather, b + feather);
            const float soft = softEdge(1 - (inner - 1) * outer / std::max(inner - outer, offCenter * offCenter));
            return std::max(sharp, soft);
        });
    }

    static constexpr float offCenter = 1e-8F; ///< Keeps the centre itself, which lies on no ray, from giving 0/0.
};

} // namespace

std::unique_ptr<ShapeRaster> rectRaster(const Shape& shape, const RasterGrid& grid)
{
    return std::make_unique<RectRaster>(shape.arguments, grid);
}

std::unique_ptr<ShapeRaster> ellipseRaster(const Shape& shape, const RasterGrid& grid)
{
    return std::make_unique<EllipseRaster>(shape.arguments, grid);
}

} // namespace sfumato
