#pragma once

#include "core/image.h"

#include <QTransform>

namespace sfumato {

/// Fills `target` from `source`, which has the same format. `toSource` turns, flips and moves by whole pixels.
void copyReoriented(const Image& source, const Image& target, const QTransform& toSource);

} // namespace sfumato
