#pragma once

// What only pictures of floats hold: light that no alpha carries (see core/glow.h), and more of it than filters can
// take. Other layers are returned as they are.

#include "plan/layer.h"
#include "render/requests.h"

namespace sfumato {

/// Whether the request only cuts and turns floats, so that nothing is computed that could overflow.
bool onlyMovesFloats(const ImageRequest& request);

/// Within mostFloatLight. The layer is in linear light.
Layer withinFloatRange(const Layer& layer);

/// With an alpha of at least `least` wherever there is light, which dividing by alpha would otherwise lose.
Layer withGlowKept(const Layer& layer, float least);

/// With as much more alpha as its light needs to look, on black, as it would if it were added.
Layer withGlowShown(const Layer& layer);

} // namespace sfumato
