#pragma once

#include <QImage>
#include <QList>

class QScreen;

namespace sfumato {

/// All screens as they look now, in device pixels.
struct FrozenScreen {
    QImage pixels;        ///< Null under Wayland.
    QList<QRect> windows; ///< With their frames, from the bottom up. Known only under X11.
};

FrozenScreen freezeScreens();

/// Whether the whole desktop is X11's, so that freezeScreens() sees all that a portal would.
bool isX11Session();

/// Where a screen lies among the others, in units that they all share.
QRect placeOnDesktop(const QScreen& screen);

} // namespace sfumato
