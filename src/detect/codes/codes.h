#pragma once

#include "core/image.h"
#include "core/progress.h"

namespace sfumato {

/// The box of each QR code and bar code, dark on light or light on dark, from top to bottom. Any thread may call it,
/// and only that thread calls the listener.
std::vector<QRect> findCodes(const Image& image, const Progress& progress = {});

} // namespace sfumato
