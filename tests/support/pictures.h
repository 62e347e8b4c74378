#pragma once

#include "core/image.h"

#include <array>
#include <functional>

namespace sfumato::test {

/// Encoded red, green, blue and straight alpha in 0..1.
using Rgba = std::array<double, 4>;

/// A grey format takes the red value.
Image paint(QSize size, PixelFormat format, const std::function<Rgba(int x, int y)>& color);

Rgba colorAt(const Image& image, int x, int y);

/// What makes blurs go wrong: lone lights, a step, stripes, noise, a bright border and colour under zero alpha.
Image hardPicture(QSize size, PixelFormat format = {}, unsigned seed = 1);

/// The largest difference in 8-bit levels, with colour counted as far as it is visible. Infinite if the sizes differ.
double levelsApart(const Image& first, const Image& second);
double levelsApart(const Rgba& first, const Rgba& second);

/// The same size, format and bytes.
bool identical(const Image& first, const Image& second);

} // namespace sfumato::test
