#pragma once

#include "io/codecs/readers.h"

#include <optional>

namespace sfumato {

// For a codec's `depthMap`.

/// From the first band of `stored`, in 0..1.
vips::VImage unitValues(const vips::VImage& stored);
/// From such values.
StoredImage depthMapFrom(const vips::VImage& distances);

} // namespace sfumato
