#include "system/desktop/screenshot_portal.h"

#include <QDBusConnection>
#include <QDBusMessage>
#include <QDBusPendingCallWatcher>
#include <QDBusServiceWatcher>
#include <QRandomGenerator>
#include <QTimer>
#include <QUrl>

namespace sfumato {
namespace {

bool isRefusal(const QDBusError& error)
{
    return error.type() == QDBusError::AccessDenied || error.name() == "org.freedesktop.portal.Error.NotAllowed" ||
           error.name() == "org.freedesktop.portal.Error.Cancelled";
}

} // namespace

ScreenshotPortal::ScreenshotPortal(QObject* parent) : QObject(parent)
{
    const QString service = "org.freedesktop.portal.Desktop";
    const QString path = "/org/freedesktop/portal/desktop";
    QDBusConnection bus = QDBusConnection::sessionBus();
    if (!bus.isConnected()) {
        QTimer::singleShot(0, this, &ScreenshotPortal::unavailable);
        return;
    }
    // The answer may come before the call returns, so its path is worked out beforehand.
    const QString token = "sfumato" + QString::number(QRandomGenerator::global()->generate());
    const QString request =
        QStringLiteral("%1/request/%2/%3").arg(path, bus.baseService().mid(1).replace('.', '_'), token);
    bus.connect({}, request, "org.freedesktop.portal.Request", "Response", this, SLOT(respond(uint, QVariantMap)));
    connect(new QDBusServiceWatcher(service, bus, QDBusServiceWatcher::WatchForUnregistration, this),
            &QDBusServiceWatcher::serviceUnregistered, this, [this] {
                if (isFirstAnswer())
                    emit failed();
            });

    QDBusMessage call =
        QDBusMessage::createMethodCall(service, path, "org.freedesktop.portal.Screenshot", "Screenshot");
    call << QString("") << QVariantMap{{"handle_token", token}, {"interactive", false}};
    // A portal that is slow to start would still write its file after we had given up.
    constexpr int noTimeLimit = std::numeric_limits<int>::max();
    connect(new QDBusPendingCallWatcher(bus.asyncCall(call, noTimeLimit), this), &QDBusPendingCallWatcher::finished,
            this, [this](const QDBusPendingCallWatcher* reply) {
                if (!reply->isError() || !isFirstAnswer())
                    return;
                if (isRefusal(reply->error()))
                    emit declined();
                else
                    emit unavailable();
            });
}

bool ScreenshotPortal::permissionNeedsFocus()
{
    return qEnvironmentVariable("XDG_CURRENT_DESKTOP").split(':').contains("GNOME", Qt::CaseInsensitive);
}

void ScreenshotPortal::respond(uint response, const QVariantMap& results)
{
    constexpr uint success = 0;
    if (!isFirstAnswer())
        return;
    const QUrl file(results["uri"].toString());
    if (response != success)
        emit declined();
    else if (file.isLocalFile())
        emit taken(file.toLocalFile());
    else
        emit failed();
}

} // namespace sfumato
