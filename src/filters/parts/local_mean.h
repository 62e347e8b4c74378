#pragma once

#include "plan/layer.h"

namespace sfumato {

/// The Gaussian mean of `values` around each pixel of `layer`, in which pixels count as far as they are opaque.
Rgb localMean(const Layer& layer, const Rgb& values, QSizeF sigma);

/// The layer's colour less its local mean.
Rgb localDetail(const Layer& layer, QSizeF sigma);

} // namespace sfumato
