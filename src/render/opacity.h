#pragma once

#include "core/progressive_image.h"
#include "plan/raster.h"

namespace sfumato {

/// Whether every pixel is fully opaque, leaving aside those where `cover`, if given, is above 0. Waits for rows only
/// until the answer is known.
bool isOpaque(const ProgressiveImage& pixels, const Raster* cover, const std::stop_token& stop);

} // namespace sfumato
