#pragma once

#include "io/encoder.h"

namespace sfumato {

void writeExr(const Image& image, const Encoding& encoding, const ByteSink& sink);

} // namespace sfumato
