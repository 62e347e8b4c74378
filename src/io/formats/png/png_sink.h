#pragma once

#include "io/files.h"

#include <QMap>

namespace sfumato {

/// The content of chunks, by type.
using PngChunks = QMap<QByteArray, QByteArray>;

/// Passes a PNG file on to `sink` with `own` chunks after its header, in place of any of their types, and with only its
/// first `exifCount` Exif chunks. The format allows one, but libvips writes two, and makes them up if there are none.
ByteSink tidyingPng(int exifCount, PngChunks own, ByteSink sink);

} // namespace sfumato
