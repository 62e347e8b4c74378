#include "ui/capture/screen_parts.h"

#include <QTransform>

namespace sfumato {

QList<QRect> screenParts(QSize picture, const QList<QRect>& places)
{
    const QRect whole({}, picture);
    QRect desktop;
    for (const QRect& place : places)
        desktop |= place;
    const double scaleX = 1.0 * picture.width() / desktop.width();
    const double scaleY = 1.0 * picture.height() / desktop.height();
    constexpr double rounding = 0.01;
    if (std::abs(scaleX / scaleY - 1) > rounding)
        return {whole};

    QList<QRect> parts;
    for (const QRect& place : places)
        parts << (QTransform::fromScale(scaleX, scaleY).mapRect(place.translated(-desktop.topLeft())) & whole);
    return parts;
}

} // namespace sfumato
