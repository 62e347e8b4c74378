#pragma once

#include "io/files.h"

namespace sfumato {

/// Passes a PNG file on to `sink` with only its first `count` Exif chunks. The format allows one, but libvips writes
/// two, and makes them up for a picture that has none.
ByteSink keepingExifChunks(int count, ByteSink sink);

} // namespace sfumato
