#pragma once

#include "core/image.h"

#include <vector>

namespace sfumato::reading {

/// One byte a pixel, in rows without padding.
class BytePlane {
public:
    BytePlane() = default;
    explicit BytePlane(QSize size, quint8 value = 0)
        : m_size(size), m_bytes(static_cast<std::size_t>(size.width()) * size.height(), value)
    {
    }

    [[nodiscard]] QSize size() const { return m_size; }
    [[nodiscard]] int width() const { return m_size.width(); }
    [[nodiscard]] int height() const { return m_size.height(); }
    [[nodiscard]] QRect rect() const { return {QPoint(), m_size}; }
    [[nodiscard]] quint8* row(int y) { return m_bytes.data() + std::ptrdiff_t{y} * width(); }
    [[nodiscard]] const quint8* row(int y) const { return m_bytes.data() + std::ptrdiff_t{y} * width(); }
    /// 0 outside the plane.
    [[nodiscard]] int at(int x, int y) const { return x >= 0 && y >= 0 && x < width() && y < height() ? row(y)[x] : 0; }

    void invert();
    /// Whatever part of `area` lies inside the plane.
    void fill(const QRect& area, quint8 value);

private:
    QSize m_size{0, 0};
    std::vector<quint8> m_bytes;
};

/// Ways to turn colours into one level. The last two tell only what is nearly white, or nearly black, from the rest.
enum class Shade { Brightness, RedOverGreen, BlueOverYellow, Whiteness, Blackness };

/// The brightness of `area` of the picture reduced by `reduction`, whose size is rounded down. What is transparent is
/// mid-grey, on which both black and white show.
BytePlane brightnessOf(const Image& image, int reduction, const QRect& area, Shade shade = Shade::Brightness);

[[nodiscard]] inline QSize reducedSize(const Image& image, int reduction)
{
    return {image.width() / reduction, image.height() / reduction};
}

} // namespace sfumato::reading
