#pragma once

#include <QObject>
#include <QVariantMap>

namespace sfumato {

/// One request to the desktop portal for a picture of all screens. Exactly one signal follows.
///
/// It never asks for the desktop's own chooser: Cinnamon and Xfce have none, KDE's knows no regions, and GNOME's also
/// puts the picture on the clipboard and in a notification.
class ScreenshotPortal : public QObject {
    Q_OBJECT

public:
    explicit ScreenshotPortal(QObject* parent);

    /// Whether this desktop asks the user for permission only while the program has the focus, and otherwise declines.
    static bool permissionNeedsFocus();

signals:
    /// The desktop never removes this file.
    void taken(const QString& path);
    /// The user cancelled, or has not allowed it. Desktops give most of their own failures the same answer.
    void declined();
    /// It took the request, and then went away or gave no file.
    void failed();
    /// There is no portal, or it takes no screenshots.
    void unavailable();

private slots:
    void respond(uint response, const QVariantMap& results);

private:
    bool isFirstAnswer() { return !std::exchange(m_isAnswered, true); }

    bool m_isAnswered = false;
};

} // namespace sfumato
