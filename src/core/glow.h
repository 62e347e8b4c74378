#pragma once

// EXR can hold light at alpha 0, as of a flame. Straight alpha cannot, so such a pixel gets a trace of alpha, and a
// colour that is as much greater. Powers of two make that exact.

namespace sfumato {

/// In a source. It is too little to tell from none.
constexpr float sourceGlowAlpha = 0x1p-24F;
/// In a result of floats, whose colour would be cleared below leastFloatAlpha.
constexpr float resultGlowAlpha = 0x1p-16F;

} // namespace sfumato
