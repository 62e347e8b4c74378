#pragma once

#include "io/metadata/xmp.h"

namespace sfumato {

/// The contents of the APPn segments of a JPEG that begin with `signature`, without it.
QList<QByteArrayView> jpegSegments(QByteArrayView jpeg, int n, QByteArrayView signature);

/// With its extension, which holds what is too large for one segment.
Xmp xmpOfJpeg(QByteArrayView jpeg);

} // namespace sfumato
