#include "support/pictures.h"

#include <algorithm>
#include <cmath>
#include <cstring>
#include <random>

namespace sfumato::test {

Image paint(QSize size, PixelFormat format, const std::function<Rgba(int, int)>& color)
{
    Image image(size, format);
    for (int y = 0; y < size.height(); ++y) {
        for (int x = 0; x < size.width(); ++x) {
            const Rgba rgba = color(x, y);
            for (int channel = 0; channel < format.channels; ++channel) {
                const bool alpha = format.hasAlpha() && channel == format.channels - 1;
                image.setSample(x, y, channel,
                                qRound(std::clamp(rgba[alpha ? 3 : channel], 0.0, 1.0) * format.maxSample()));
            }
        }
    }
    return image;
}

Rgba colorAt(const Image& image, int x, int y)
{
    const PixelFormat format = image.format();
    const auto value = [&](int channel) { return image.sample(x, y, channel) / double(format.maxSample()); };
    const double alpha = format.hasAlpha() ? value(format.channels - 1) : 1;
    return format.isGrey() ? Rgba{value(0), value(0), value(0), alpha} : Rgba{value(0), value(1), value(2), alpha};
}

Image hardPicture(QSize size, PixelFormat format, unsigned seed)
{
    std::mt19937 random(seed);
    const auto noise = [&] { return static_cast<double>(random() % 65'536) / 65'535; };
    return paint(size, format, [&](int x, int y) -> Rgba {
        const int column = 4 * x / size.width();
        const int row = 4 * y / size.height();
        if (size.width() < 3 || size.height() < 3 || (column == 3 && row == 0))
            return {noise(), noise(), noise(), noise()};
        if (column == 0 && row == 1)
            return {1, 0, 1, 0};
        const bool border = x == 0 || y == size.height() - 1;
        const bool stripe = column == 2 && row == 1 && y % 2 == 0;
        const bool lit = border || stripe || (column < 2 && row == 3) || noise() < 0.002;
        return lit ? Rgba{1, 1, 1, 1} : Rgba{0, 0, 0, 1};
    });
}

double levelsApart(const Rgba& first, const Rgba& second)
{
    double largest = std::abs(first[3] - second[3]);
    for (int channel = 0; channel < 3; ++channel)
        largest = std::max(largest, std::abs(first[channel] - second[channel]) * std::min(first[3], second[3]));
    return 255 * largest;
}

double levelsApart(const Image& first, const Image& second)
{
    if (first.size() != second.size())
        return INFINITY;
    if (identical(first, second)) // Far quicker, which counts under a sanitizer.
        return 0;
    double largest = 0;
    for (int y = 0; y < first.height(); ++y) {
        for (int x = 0; x < first.width(); ++x)
            largest = std::max(largest, levelsApart(colorAt(first, x, y), colorAt(second, x, y)));
    }
    return largest;
}

bool identical(const Image& first, const Image& second)
{
    if (first.size() != second.size() || first.format() != second.format())
        return false;
    for (int y = 0; y < first.height(); ++y) {
        if (std::memcmp(first.row(y), second.row(y), first.pixel(first.width(), y) - first.row(y)) != 0)
            return false;
    }
    return true;
}

} // namespace sfumato::test
