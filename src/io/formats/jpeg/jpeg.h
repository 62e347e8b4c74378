#pragma once

#include "io/codecs/readers.h"

namespace sfumato {

std::unique_ptr<OpenedFile> openJpeg(const QByteArray& bytes);
std::optional<StoredImage> readJpegDepthMap(const QByteArray& jpeg);

} // namespace sfumato
