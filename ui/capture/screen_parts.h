#pragma once

#include <QList>
#include <QRect>

namespace sfumato {

/// The part of a picture of the whole desktop that shows each of the screens at `places`. Desktops draw all of them at
/// one scale. A picture of other proportions cannot be shared out, and is the first screen's part alone.
QList<QRect> screenParts(QSize picture, const QList<QRect>& places);

} // namespace sfumato
