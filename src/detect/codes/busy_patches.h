#pragma once

#include "detect/byte_plane.h"

namespace sfumato::reading {

/// The boxes of compact patches that are dense with sharp changes of brightness, as a matrix code is whose modules
/// measure a few pixels. Most of them are words or texture.
std::vector<QRect> busyPatches(const BytePlane& brightness);

} // namespace sfumato::reading
