#pragma once

#include <cstdint>

/// The constants of the patterns that every back end must draw alike.
namespace sfumato {

// Noise: h = x × noiseStepX + y × noiseStepY + seed × noiseStepSeed; then twice h = (h ^ h >> 15) × noiseMixer.
constexpr std::uint32_t noiseStepX = 0x9e3779b1;
constexpr std::uint32_t noiseStepY = 0x85ebca77;
constexpr std::uint32_t noiseStepSeed = 0xc2b2ae3d;
constexpr std::uint32_t noiseMixer = 0x2c1b3c6d;

// Dither: the fraction of x/p + y/p², where p is the plastic number. Its error is all in fine detail, which eyes miss.
constexpr std::uint32_t ditherStepX = 0xc13fa9a9;
constexpr std::uint32_t ditherStepY = 0x91e10da5;
/// A little under one level, so that values that are exactly on a level stay there.
constexpr float ditherRange = 0.875F;

} // namespace sfumato
