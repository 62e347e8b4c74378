#pragma once

#include <QImage>

#include <array>

namespace sfumato {

/// Heights in 0..1 for evenly spaced levels from black to white.
using Histogram = std::array<double, 128>;

/// Of all three channels together, and then of red, green and blue. A pixel counts as far as it is opaque. Heights
/// are square roots of counts, so that one flat background does not flatten all the rest.
std::array<Histogram, 4> histogramsOf(const QImage& image);

} // namespace sfumato
