#pragma once

#include "io/encoder.h"

namespace sfumato {

void writeJpegXl(const Image& image, const Encoding& encoding, const ByteSink& sink);

} // namespace sfumato
