#pragma once

#include "io/metadata/extras.h"
#include "io/metadata/xmp.h"

namespace sfumato {

/// What the file holds beside the picture. `xmp` is the picture's own.
Extras extrasOfJpeg(QByteArrayView jpeg, const Xmp& xmp);

/// What a JPEG is that Apple has appended to a photo, as "disparity". Empty for any other.
QString appleAuxiliaryType(QByteArrayView jpeg);

} // namespace sfumato
