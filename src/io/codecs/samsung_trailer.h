#pragma once

#include "io/metadata/extras.h"

#include <QByteArrayView>

namespace sfumato {

/// What Samsung's phones append to a JPEG or HEIC file. Its XMP need not announce any of it.
Extras extrasInSamsungTrailer(QByteArrayView file);

} // namespace sfumato
