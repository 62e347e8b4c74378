#pragma once

#include "io/codecs/vips.h"
#include "io/color/interpretation.h"

namespace sfumato {

/// Unsigned samples of 8 or 16 bits, with at most one channel beyond the model's.
struct Samples {
    vips::VImage pixels;
    SampleLayout layout;
};

/// Brings whatever a codec gives into that form. Floats run from 0 to 1, and are linear light unless they have a
/// profile.
Samples plainSamples(const vips::VImage& stored);

} // namespace sfumato
