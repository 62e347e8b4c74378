#include "detect/byte_plane.h"
#include <span>

#include <numeric>

namespace sfumato::reading {
namespace {

template <typename Sample>
void addBrightness(const Sample* pixel, PixelFormat format, std::span<int> sums)
{
    constexpr int shift = 8 * (sizeof(Sample) - 1);
    for (int& sum : sums) {
        // Blue counts for more than in luminance, or a terminal's blue on black would vanish.
        int value = format.isGrey() ? pixel[0] >> shift : (5 * pixel[0] + 8 * pixel[1] + 3 * pixel[2]) >> (4 + shift);
        if (format.hasAlpha())
            value = 128 + (value - 128) * (pixel[format.channels - 1] >> shift) / 255;
        sum += value;
        pixel += format.channels;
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

BytePlane brightnessOf(const Image& image, int reduction, const QRect& area)
{
    BytePlane plane(area.size());
    std::vector<int> sums(static_cast<std::size_t>(area.width()) * reduction);
    for (int y = 0; y < area.height(); ++y) {
        std::ranges::fill(sums, 0);
        for (int part = 0; part < reduction; ++part) {
            const std::byte* pixels = image.pixel(area.x() * reduction, (area.y() + y) * reduction + part);
            if (image.format().depth == 8)
                addBrightness(reinterpret_cast<const quint8*>(pixels), image.format(), sums);
            else
                addBrightness(reinterpret_cast<const quint16*>(pixels), image.format(), sums);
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
