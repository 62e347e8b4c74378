#include "detect/byte_plane.h"
#include <span>

#include <numeric>

namespace sfumato::reading {
namespace {

template <typename Sample>
void addLevels(const Sample* pixel, PixelFormat format, std::span<int> sums, const auto& levelOf)
{
    constexpr int shift = 8 * (sizeof(Sample) - 1);
    const int next = format.isGrey() ? 0 : 1;
    for (int& sum : sums) {
        int value = levelOf(pixel[0] >> shift, pixel[next] >> shift, pixel[2 * next] >> shift);
        if (format.hasAlpha())
            value = 128 + (value - 128) * (pixel[format.channels - 1] >> shift) / 255;
        sum += value;
        pixel += format.channels;
    }
}

template <typename Sample>
void addShade(const Sample* pixels, PixelFormat format, std::span<int> sums, Shade shade)
{
    constexpr int extreme = 64;
    const auto add = [&](const auto& levelOf) { addLevels(pixels, format, sums, levelOf); };
    switch (shade) {
    case Shade::Brightness: // Blue counts for more than in luminance, or a terminal's blue on black would vanish.
        return add([](int red, int green, int blue) { return (5 * red + 8 * green + 3 * blue) >> 4; });
    case Shade::RedOverGreen:
        return add([](int red, int green, int /*blue*/) { return (255 + red - green) / 2; });
    case Shade::BlueOverYellow:
        return add([](int red, int green, int blue) { return (510 + 2 * blue - red - green) / 4; });
    case Shade::Whiteness:
        return add([](int red, int green, int blue) {
            return std::max(0, std::min({red, green, blue}) - (255 - extreme)) * 255 / extreme;
        });
    case Shade::Blackness:
        return add([](int red, int green, int blue) {
            return std::min(std::max({red, green, blue}), int{extreme}) * 255 / extreme;
        });
    }
}

} // namespace

void BytePlane::invert()
{
    for (quint8& value : m_bytes)
        value = 255 - value;
}

void BytePlane::fill(const QRect& area, quint8 value)
{
    const QRect inside = area & rect();
    for (int y = inside.top(); y <= inside.bottom(); ++y)
        std::fill_n(row(y) + inside.left(), inside.width(), value);
}

BytePlane brightnessOf(const Image& image, int reduction, const QRect& area, Shade shade)
{
    BytePlane plane(area.size());
    std::vector<int> sums(static_cast<std::size_t>(area.width()) * reduction);
    for (int y = 0; y < area.height(); ++y) {
        std::ranges::fill(sums, 0);
        for (int part = 0; part < reduction; ++part) {
            const std::byte* pixels = image.pixel(area.x() * reduction, (area.y() + y) * reduction + part);
            if (image.format().depth == 8)
                addShade(reinterpret_cast<const quint8*>(pixels), image.format(), sums, shade);
            else
                addShade(reinterpret_cast<const quint16*>(pixels), image.format(), sums, shade);
        }
        quint8* row = plane.row(y);
        if (reduction == 1) {
            std::ranges::copy(sums, row);
            continue;
        }
        for (int x = 0; x < area.width(); ++x) {
            const int* first = &sums[x * reduction];
            row[x] = std::accumulate(first, first + reduction, 0) / (reduction * reduction);
        }
    }
    return plane;
}

} // namespace sfumato::reading
