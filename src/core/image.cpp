#include "core/image.h"
#include "core/hash.h"
#include <span>

#include "core/buffer.h"
#include "core/color_space.h"
#include "core/limits.h"

#include <algorithm>
#include <cstring>

namespace sfumato {
namespace {

Image asRgba(const Image& image)
{
    const PixelFormat format = image.format();
    Image rgba(image.size(), {4, std::min(format.depth, 16)});
    for (int y = 0; y < image.height(); ++y) {
        for (int x = 0; x < image.width(); ++x) {
            for (int channel = 0; channel < 3; ++channel)
                rgba.setSample(x, y, channel, image.sample(x, y, format.isGrey() ? 0 : channel));
            rgba.setSample(x, y, 3, format.hasAlpha() ? image.sample(x, y, format.channels - 1) : format.maxSample());
        }
    }
    return rgba;
}

QImage::Format qtFormat(PixelFormat format)
{
    if (format.isFloat())
        return QImage::Format_Invalid;
    const bool deep = format.depth == 16;
    switch (format.channels) {
    case 1:
        return deep ? QImage::Format_Grayscale16 : QImage::Format_Grayscale8;
    case 3:
        return deep ? QImage::Format_Invalid : QImage::Format_RGB888;
    case 4:
        return deep ? QImage::Format_RGBA64 : QImage::Format_RGBA8888;
    default:
        return QImage::Format_Invalid;
    }
}

bool isAlpha(PixelFormat format, int channel)
{
    return format.hasAlpha() && channel == format.channels - 1;
}

} // namespace

Image::Image(QSize size, PixelFormat format)
    : m_size(size), m_format(format), m_bytesPerRow(std::ptrdiff_t{size.width()} * format.bytesPerPixel())
{
    checkPictureSize(size.width(), size.height());
    m_pixels = allocateBuffer(m_bytesPerRow * size.height());
}

int Image::sample(int x, int y, int channel) const
{
    if (m_format.depth == 8)
        return std::to_integer<int>(pixel(x, y)[channel]);
    if (m_format.depth == 16)
        return reinterpret_cast<const quint16*>(pixel(x, y))[channel];
    const double value = std::clamp(reinterpret_cast<const float*>(pixel(x, y))[channel], 0.0F, 1.0F);
    return qRound((isAlpha(m_format, channel) ? value : linearToSrgb(value)) * m_format.maxSample());
}

void Image::setSample(int x, int y, int channel, int value) const
{
    if (m_format.depth == 8) {
        pixel(x, y)[channel] = static_cast<std::byte>(value);
    } else if (m_format.depth == 16) {
        reinterpret_cast<quint16*>(pixel(x, y))[channel] = static_cast<quint16>(value);
    } else {
        const double share = 1.0 * value / m_format.maxSample();
        reinterpret_cast<float*>(pixel(x, y))[channel] =
            static_cast<float>(isAlpha(m_format, channel) ? share : srgbToLinear(share));
    }
}

Image Image::part(const QRect& area) const
{
    Image view = *this;
    view.m_pixels = {m_pixels, pixel(area.x(), area.y())};
    view.m_size = area.size();
    return view;
}

quint64 Image::key() const
{
    Hasher hasher;
    hasher.add(width());
    for (int y = 0; y < height(); ++y)
        hasher.add(std::span(row(y), std::size_t(width()) * m_format.bytesPerPixel()));
    return hasher.result();
}

QImage Image::toQImage() const
{
    if (isNull())
        return {};
    if (qtFormat(m_format) == QImage::Format_Invalid)
        return asRgba(*this).toQImage();
    const auto release = [](void* owner) { delete static_cast<Image*>(owner); };
    return {reinterpret_cast<const uchar*>(row(0)),
            width(),
            height(),
            m_bytesPerRow,
            qtFormat(m_format),
            release,
            new Image(*this)};
}

Image Image::fromQImage(const QImage& image)
{
    const bool deep = image.depth() > 32 || image.format() == QImage::Format_Grayscale16;
    const PixelFormat format{deep || image.hasAlphaChannel() ? 4 : 3, deep ? 16 : 8};
    Image result(image.size(), format);
    const QImage converted = image.convertToFormat(qtFormat(format));
    for (int y = 0; y < result.height(); ++y)
        std::memcpy(result.row(y), converted.constScanLine(y), result.bytesPerRow());
    return result;
}

} // namespace sfumato
