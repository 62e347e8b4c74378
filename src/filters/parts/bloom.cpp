#include "filters/parts/bloom.h"

#include "plan/convolve.h"

#include <cmath>

namespace sfumato {
namespace {

/// The mean of each of `values` over what is visible around each pixel.
std::vector<Expr> visibleMeans(const Layer& layer, std::vector<Expr> values, QSizeF sigma)
{
    values.emplace_back(1);
    for (Expr& value : values)
        value = value * layer.alpha();
    values = gaussianBlur(layer.plan(), {values, layer.bounds()}, sigma, Edge::Mirror, 10 * exactBlur).channels;
    const Expr inverse = 1 / max(values.back(), 1e-6);
    values.pop_back();
    for (Expr& value : values)
        value = value * inverse;
    return values;
}

/// From 0 to 1: how surely a pixel belongs to a light. A lamp and a sunlit wall are equally white in a photo, but the
/// lamp is small, stands out from what is beside it, and has dim surroundings. `size` is about that of the largest.
Expr lightLikeness(const Layer& layer, QSizeF size)
{
    const Rgb color = layer.color();
    const Expr level = clamp(largestChannel(color));
    const Expr nearlyWhite = clamp((level - 0.6) / 0.4);
    const std::vector<Expr> beside = visibleMeans(layer, {nearlyWhite, level}, size);
    const Expr around = visibleMeans(layer, {clamp(layer.luminance(color))}, 3 * size).front();

    const auto falling = [](const Expr& value, double from, double to) { return clamp((to - value) / (to - from)); };
    const Expr likeness =
        falling(beside[0], 0.18, 0.38) * falling(beside[1] / max(level, 1e-4), 0.6, 0.9) * falling(around, 0.15, 0.3);
    return likeness * likeness;
}

} // namespace

Bloom::Bloom(const Arguments& lens)
    : m_radius(lens.number("radius")), m_threshold(srgbToLinear(lens.number("threshold"))),
      m_bend((1 - std::exp2(-6 * lens.number("highlights"))) / (1 - m_threshold)), m_keepsHue(lens.toggle("keep-hue")),
      m_isForLights(lens.choice("bloom") == "lights")
{
}

Layer Bloom::boosted(const Layer& layer, QSizeF scale) const
{
    if (m_bend == 0)
        return layer;
    // A light is smaller than the disc that it becomes, and small in the picture however wide that disc is.
    const int longerSide = std::max(layer.sourceSize().width(), layer.sourceSize().height());
    const double lightSize = std::min(m_radius, std::max(8.0, 0.015 * longerSide));
    const Expr share = m_isForLights ? lightLikeness(layer, scale * lightSize) : 1;
    const auto boost = [&](const Expr& value, const Expr& level) {
        return mix(value, value / (1 - excess(min(level, 1)) * m_bend), share);
    };
    return layer.withColor(eachChannel(boost, layer.color(), levelsOf(layer.color())));
}

Rgb Bloom::restored(const Rgb& color, double ceiling) const
{
    // Where all that is bright was boosted, the curve is undone. Lights alone are clipped again, as by a sensor.
    const double slope = m_bend / (1 + m_bend * m_threshold);
    const double boostedWhite = 1 / (1 - (1 - m_threshold) * m_bend); // The gain rises no further above white.
    const auto restore = [&](const Expr& value, const Expr& level) {
        const Expr gain = m_isForLights ? max(level / ceiling, 1) : 1 + excess(min(level, boostedWhite)) * slope;
        return clamp(value / gain, 0, ceiling);
    };
    return eachChannel(restore, color, levelsOf(color));
}

Rgb Bloom::levelsOf(const Rgb& color) const
{
    const Expr brightest = largestChannel(color);
    return m_keepsHue ? Rgb{brightest, brightest, brightest} : color;
}

} // namespace sfumato
