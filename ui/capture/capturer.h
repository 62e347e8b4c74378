#pragma once

#include "ui/capture/capture_order.h"
#include "ui/shell/announcer.h"
#include "ui/shell/commands.h"
#include "ui/shell/opener.h"

namespace sfumato {

struct FrozenScreen;

/// Takes screenshots, each as a new tab: from X11 where that is the desktop, or else through the desktop portal. Either
/// gives all screens, and the user chooses the area here.
class Capturer : public QObject {
    Q_OBJECT

public:
    Capturer(QWidget& window, Workspace& workspace, Opener& opener, const Announcer& announcer, QObject* parent);

    /// Hides the window meanwhile. If it was never shown and there is nothing to show, the program ends.
    void capture(const CaptureOrder& order);

private:
    void seekPermission();
    void hideAndCapture();
    /// Calls one of the two, or else finishes.
    void askPortal(const std::function<void(const QImage&)>& use, const std::function<void()>& withoutPortal);
    void chooseArea(const FrozenScreen& screen);
    /// `pixels` is null if nothing was captured.
    void finish(const QImage& pixels);
    void bringWindowForward();

    QWidget& m_window;
    Opener& m_opener;
    const Announcer& m_announcer;
    TaskLane m_collecting;
    CaptureOrder m_order;
    QStringList m_problems; ///< Told once the window is back.
    bool m_isBusy = false;
    bool m_wasShown = false;
};

void installCapture(Commands& commands, Workspace& workspace, Opener& opener, const Announcer& announcer);
/// With the Capturer that installCapture() gave to `commands`.
void startCapture(Commands& commands, const CaptureOrder& order);

} // namespace sfumato
