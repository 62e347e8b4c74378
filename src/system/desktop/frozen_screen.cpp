#include "system/desktop/frozen_screen.h"

#include <QGuiApplication>
#include <QPainter>
#include <QPixmap>
#include <QScreen>

#if !defined(Q_OS_WIN) && !defined(Q_OS_MACOS)
#define SFUMATO_X11
#include <xcb/xcb.h>
#endif

namespace sfumato {
namespace {

#ifdef SFUMATO_X11
template <typename Reply>
std::unique_ptr<Reply, void (*)(void*)> ownReply(Reply* reply)
{
    return {reply, std::free};
}

QList<QRect> shownWindows(xcb_connection_t* server)
{
    const xcb_window_t root = xcb_setup_roots_iterator(xcb_get_setup(server)).data->root;
    const auto tree = ownReply(xcb_query_tree_reply(server, xcb_query_tree(server, root), nullptr));
    QList<QRect> windows;
    for (int index = 0; tree && index < xcb_query_tree_children_length(tree.get()); ++index) {
        const xcb_window_t window = xcb_query_tree_children(tree.get())[index];
        const auto state =
            ownReply(xcb_get_window_attributes_reply(server, xcb_get_window_attributes(server, window), nullptr));
        const auto place = ownReply(xcb_get_geometry_reply(server, xcb_get_geometry(server, window), nullptr));
        if (state && place && state->map_state == XCB_MAP_STATE_VIEWABLE &&
            state->_class == XCB_WINDOW_CLASS_INPUT_OUTPUT)
            windows.append({place->x, place->y, place->width, place->height});
    }
    return windows;
}
#endif

} // namespace

FrozenScreen freezeScreens()
{
    FrozenScreen frozen;
#ifdef SFUMATO_X11
    const auto* x11 = qGuiApp->nativeInterface<QNativeInterface::QX11Application>();
    if (!x11)
        return {};
    frozen.windows = shownWindows(x11->connection());
#endif
    QRect all;
    for (const QScreen* screen : QGuiApplication::screens())
        all |= placeOnDesktop(*screen);
    frozen.pixels = QImage(all.right() + 1, all.bottom() + 1, QImage::Format_RGB32);
    frozen.pixels.fill(Qt::black);
    QPainter painter(&frozen.pixels);
    for (QScreen* screen : QGuiApplication::screens()) {
        QPixmap shot = screen->grabWindow(0);
        if (shot.isNull()) // Xwayland
            return {};
        shot.setDevicePixelRatio(1);
        painter.drawPixmap(screen->geometry().topLeft(), shot);
    }
    painter.end();
    return frozen;
}

bool isX11Session()
{
    // A desktop that is started from a console keeps the console's type.
    const QString type = qEnvironmentVariable("XDG_SESSION_TYPE");
    return (type == "x11" || type == "tty") && qEnvironmentVariableIsEmpty("WAYLAND_DISPLAY");
}

QRect placeOnDesktop(const QScreen& screen)
{
    // Elsewhere Qt scales the sizes of screens, and leaves their corners in device pixels.
    const bool isWayland = QGuiApplication::platformName().startsWith("wayland");
    return {screen.geometry().topLeft(), screen.size() * (isWayland ? 1 : screen.devicePixelRatio())};
}

} // namespace sfumato
