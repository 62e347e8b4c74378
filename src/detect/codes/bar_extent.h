#pragma once

#include "detect/byte_plane.h"

#include <QLine>

namespace sfumato::reading {

/// The box of the bars that a level or upright line crosses from the first to the last, over their full length.
QRect barsAcross(const BytePlane& brightness, const QLine& scan);

} // namespace sfumato::reading
