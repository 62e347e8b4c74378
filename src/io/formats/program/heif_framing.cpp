#include "io/formats/program/heif_framing.h"

#include <cmath>

namespace sfumato {

void HeifFraming::crop(const std::array<quint32, 8>& aperture)
{
    const auto fraction = [&](int index) {
        return 1.0 * static_cast<qint32>(aperture.at(index)) / aperture.at(index + 1);
    };
    const QRectF shown = m_toUpright.mapRect(QRectF(m_crop));
    const QSizeF size(std::round(fraction(0)), std::round(fraction(2)));
    const QRectF area({std::floor(shown.center().x() + fraction(4) - size.width() / 2),
                       std::floor(shown.center().y() + fraction(6) - size.height() / 2)},
                      size);
    // As in browsers, a crop that makes no sense is ignored.
    if (std::isfinite(area.right() + area.bottom()) && area.isValid() && area.intersects(shown))
        m_crop = m_toUpright.inverted().mapRect(area & shown).toRect();
}

void HeifFraming::turnAnticlockwise(int quarters)
{
    for (int turn = 0; turn < quarters; ++turn)
        m_toUpright *= QTransform(0, -1, 1, 0, 0, 0);
}

void HeifFraming::mirror(int mode)
{
    m_toUpright *= mode == 0 ? QTransform::fromScale(1, -1) : QTransform::fromScale(-1, 1);
}

vips::VImage HeifFraming::appliedTo(const vips::VImage& stored) const
{
    // Where each of Exif's orientations takes the point (1, 2).
    constexpr std::array<QPoint, 8> places{{{1, 2}, {-1, 2}, {-1, -2}, {1, -2}, {2, 1}, {-2, 1}, {-2, -1}, {2, -1}}};
    const auto* place = std::ranges::find(places, m_toUpright.map(QPoint(1, 2)));
    vips::VImage cropped = stored.crop(m_crop.x(), m_crop.y(), m_crop.width(), m_crop.height()).copy();
    cropped.set(VIPS_META_ORIENTATION, static_cast<int>(place - places.begin()) + 1);
    return cropped;
}

} // namespace sfumato
