#pragma once

#include "core/image.h"

#include <Eigen/Core>

#include <array>

namespace sfumato {

/// One channel, indexed (x, y).
using Plane = Eigen::ArrayXXf;
/// Brightness and two colour differences, each spanning at most 1.
using ColorPlanes = std::array<Plane, 3>;

inline QSize sizeOf(const Plane& plane)
{
    return {int(plane.rows()), int(plane.cols())};
}

/// Averages the picture down to `size`, with transparency shown as magenta, which few subjects are.
ColorPlanes colorPlanes(const Image& picture, QSize size);

/// By linear interpolation, which averages properly when shrinking by up to a half.
Plane resized(const Plane& plane, QSize size);
ColorPlanes resized(const ColorPlanes& colors, QSize size);

/// The mean of the square that reaches `radius` pixels from each pixel, with the border repeated.
Plane boxMean(const Plane& plane, int radius);

/// How strongly each pixel is tied to the one at (x + dx, y + dy): 1 for equal colours, falling across edges the faster
/// the higher `sharpness` is, and 0 where there is no such pixel. `dy` is not negative.
Plane affinity(const ColorPlanes& colors, int dx, int dy, float sharpness);

} // namespace sfumato
