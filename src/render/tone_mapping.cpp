#include "render/tone_mapping.h"

#include <cmath>

namespace sfumato {
namespace {

/// HLG holds the light of the scene. A screen of 1000 nits shows its luminance to the power of 1.2 (ITU-R BT.2100).
Expr hlgScreenGain(const Expr& luminance, double peak)
{
    static const auto fromFourthRoot =
        std::make_shared<const LookupTable>(4096, [](double root) { return std::pow(root, 4 * 0.2); });
    return lookUp(fromFourthRoot, sqrt(sqrt(max(luminance, 0) / peak))) * std::pow(peak, 0.2);
}

/// Leaves light up to the knee alone, and from there rises ever more slowly towards 1.
Expr shoulderGain(const Expr& light)
{
    constexpr double knee = 0.4;
    const Expr excess = max(light - knee, 0);
    return (knee + excess * (1 - knee) / (excess + (1 - knee))) / (knee + excess);
}

} // namespace

Layer forStandardRange(const Layer& layer)
{
    const ColorSpace& space = layer.space();
    Layer srgb = inSrgbPrimaries(layer);
    if (!space.isPqOrHlg())
        return srgb;
    const Expr screenGain = space.toneMapping == ColorSpace::ToneMapping::Hlg
                                ? hlgScreenGain(layer.luminance(layer.in(Light::Linear).color()), space.peak())
                                : 1;
    // One gain for all three channels keeps the hue.
    const Rgb color = srgb.color();
    const Expr gain = screenGain * shoulderGain(screenGain * largestChannel(color));
    return srgb.withPremultiplied(eachChannel([&](const Expr& value) { return value * gain; }, srgb.premultiplied()),
                                  srgb.alpha());
}

Layer inSrgbPrimaries(const Layer& layer)
{
    Layer linear = layer.in(Light::Linear);
    const Rgb own = linear.premultiplied();
    if (own[0].sameAs(own[1]) && own[0].sameAs(own[2]))
        return linear;
    Rgb converted;
    for (int entry = 0; const double weight : layer.space().toSrgb) {
        converted[entry / 3] = converted[entry / 3] + own[entry % 3] * weight;
        ++entry;
    }
    return linear.withPremultiplied(converted, linear.alpha());
}

} // namespace sfumato
