#pragma once

#include "filters/parameters/parameter.h"

#include <QSizeF>

namespace sfumato {

/// `style`, `margin`, `ratio`, `corner`, `shadow`, `sigma` and `color`.
const ParameterTable& backdropParameters();

/// Throws a UsageError unless its ratio is empty or sound.
void checkBackdrop(const Arguments& backdrop);

/// The smallest canvas with the margin on every side of `picture`, and the ratio. It may be past the limits.
QSize backdropSize(const Arguments& backdrop, QSize picture);

/// The proportions that people crop and frame to.
const QList<QSize>& usualRatios();
/// The usual proportions from which `size` differs only by rounding to whole pixels, at about its size; else `size`.
QSizeF intendedSize(QSize size);

} // namespace sfumato
