#pragma once

#include "filters/parameters/parameter.h"
#include "plan/layer.h"

namespace sfumato {

/// A photo clips its lights at white. This gives them some of their strength back before a lens blurs them, and brings
/// the result into range afterwards. Even areas keep their colour. All is in linear light.
class Bloom {
public:
    explicit Bloom(const Arguments& lens);

    /// `scale` is the layer's pixels per source pixel.
    [[nodiscard]] Layer boosted(const Layer& layer, QSizeF scale) const;
    [[nodiscard]] Rgb restored(const Rgb& color, double ceiling) const;

private:
    [[nodiscard]] Expr excess(const Expr& level) const { return max(level - m_threshold, 0); }
    /// What sets the gain of each channel. One gain for all three leaves their ratios alone.
    [[nodiscard]] Rgb levelsOf(const Rgb& color) const;

    double m_radius;
    double m_threshold;
    double m_bend;
    bool m_keepsHue;
    bool m_isForLights;
};

} // namespace sfumato
