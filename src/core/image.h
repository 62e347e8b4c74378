#pragma once

#include <QImage>
#include <QSize>

#include <cstddef>
#include <memory>

namespace sfumato {

/// Results in floats are clear below this, as those of 16 bits are: colour divided by less would be mostly rounding.
constexpr float leastFloatAlpha = 0.5F / 65'535;

struct PixelFormat {
    int channels = 4; ///< 1 grey, 2 grey and alpha, 3 RGB, 4 RGB and alpha.
    int depth = 8;    ///< Bits a sample, in the machine's byte order: 8 or 16, or 32 for floats of linear light.

    [[nodiscard]] bool hasAlpha() const { return channels % 2 == 0; }
    [[nodiscard]] bool isGrey() const { return channels < 3; }
    [[nodiscard]] bool isFloat() const { return depth == 32; }
    [[nodiscard]] int bytesPerPixel() const { return channels * depth / 8; }
    [[nodiscard]] int maxSample() const { return depth == 8 ? 255 : 65'535; }
    bool operator==(const PixelFormat&) const = default;
};

/// Pixels as files store them: interleaved, encoded by a tone curve unless they are floats, with straight alpha.
/// Copies share their pixels, as pointers do.
class Image {
public:
    Image() = default;
    /// Leaves the pixels uninitialised, in rows without padding. Throws an Error past the size limits.
    Image(QSize size, PixelFormat format);

    [[nodiscard]] bool isNull() const { return !m_pixels; }
    [[nodiscard]] QSize size() const { return m_size; }
    [[nodiscard]] int width() const { return m_size.width(); }
    [[nodiscard]] int height() const { return m_size.height(); }
    [[nodiscard]] QRect rect() const { return {QPoint(), m_size}; }
    [[nodiscard]] PixelFormat format() const { return m_format; }
    [[nodiscard]] std::ptrdiff_t bytesPerRow() const { return m_bytesPerRow; }

    [[nodiscard]] std::byte* pixel(int x, int y) const
    {
        return m_pixels.get() + y * m_bytesPerRow + std::ptrdiff_t{x} * m_format.bytesPerPixel();
    }
    [[nodiscard]] std::byte* row(int y) const { return pixel(0, y); }

    /// One sample at a time: for probes and tests, not for loops over large pictures. Floats pass as 16 bits with
    /// the sRGB curve.
    [[nodiscard]] int sample(int x, int y, int channel) const;
    void setSample(int x, int y, int channel, int value) const;

    /// A view of `area`, which must lie inside the image, that shares its pixels.
    [[nodiscard]] Image part(const QRect& area) const;

    /// Follows the width and the stored values. Reads them all.
    [[nodiscard]] quint64 key() const;

    /// Shares the pixels with the QImage wherever Qt has the same layout.
    [[nodiscard]] QImage toQImage() const;
    /// Copies the stored values as RGB or RGBA of 8 or 16 bits; the QImage's colour space is ignored.
    static Image fromQImage(const QImage& image);

private:
    std::shared_ptr<std::byte> m_pixels;
    QSize m_size;
    PixelFormat m_format;
    std::ptrdiff_t m_bytesPerRow = 0;
};

} // namespace sfumato
