#pragma once

#include "core/image.h"
#include "core/progress.h"
#include "detect/text/text_page.h"

namespace sfumato {

/// Reads the lines of a picture, at any angle and in any colours, on all cores. Any thread may call it, and only
/// that thread calls the listener. Throws an Error if Tesseract or its language data is missing or damaged.
TextPage readText(const Image& image, const Progress& progress = {});

/// Gives back the memory that is kept for the next reading.
void releaseTextReaders();

} // namespace sfumato
