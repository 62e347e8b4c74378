#include "ways_out.h"

#include <QDBusConnection>
#include <QDBusMessage>
#include <QDBusMetaType>
#include <QDBusObjectPath>
#include <QDBusUnixFileDescriptor>

#include <unistd.h>

using namespace sfumato;
using namespace sfumato::test;

class MockPortal : public QObject {
    Q_OBJECT
    Q_CLASSINFO("D-Bus Interface", "org.freedesktop.portal.FileTransfer")

public:
    QMap<QString, QByteArray> files;

public slots:
    QString StartTransfer(const QVariantMap& /*options*/) { return "a-key"; }

    void AddFiles(const QString& key, const QList<QDBusUnixFileDescriptor>& descriptors, const QVariantMap& /*options*/)
    {
        files[key] = fileContent(QString("/proc/self/fd/%1").arg(descriptors.first().fileDescriptor()));
    }
};

class MockScreenshotPortal : public QObject {
    Q_OBJECT
    Q_CLASSINFO("D-Bus Interface", "org.freedesktop.portal.Screenshot")

public:
    QString file;
    bool wasInteractive = false;

public slots:
    QDBusObjectPath Screenshot(const QString& /*parent*/, const QVariantMap& options, const QDBusMessage& call)
    {
        wasInteractive = options["interactive"].toBool();
        const QString request =
            QString("%1/request/%2/%3")
                .arg(call.path(), call.service().mid(1).replace('.', '_'), options["handle_token"].toString());
        QDBusConnection("portal").send(QDBusMessage::createSignal(request, "org.freedesktop.portal.Request", "Response")
                                       << 0U << QVariantMap{{"uri", QUrl::fromLocalFile(file).toString()}});
        return QDBusObjectPath(request);
    }
};

class PortalTest : public WindowTest {
    Q_OBJECT

private slots:
    void aCaptureComesThroughThePortal()
    {
        WindowDriver editor;
        MockScreenshotPortal portal;
        portal.file = editor.save(hardPicture({60, 40}), "a shot.png");
        QDBusConnection connection =
            QDBusConnection::connectToBus(qEnvironmentVariable("DBUS_SESSION_BUS_ADDRESS"), "portal");
        QVERIFY(connection.registerObject("/org/freedesktop/portal/desktop", &portal, QDBusConnection::ExportAllSlots));
        QVERIFY(connection.registerService("org.freedesktop.portal.Desktop"));

        editor.trigger("capture.region");
        waitUntil([&] { return editor.workspace().current() != nullptr; });
        QCOMPARE(editor.document().source().picture.size(), QSize(60, 40));
        QVERIFY(portal.wasInteractive && editor.window().isVisible());
    }

    void aDragOffersItsFileThroughThePortal()
    {
        WindowDriver editor;
        const QString address = qEnvironmentVariable("DBUS_SESSION_BUS_ADDRESS");
        qDBusRegisterMetaType<QList<QDBusUnixFileDescriptor>>();
        MockPortal portal;
        QDBusConnection connection = QDBusConnection::connectToBus(address, "portal");
        QVERIFY(
            connection.registerObject("/org/freedesktop/portal/documents", &portal, QDBusConnection::ExportAllSlots));
        QVERIFY(connection.registerService("org.freedesktop.portal.Documents"));

        editor.open(hardPicture({60, 40}));
        editor.trigger("filter.blur");
        const QMap<QString, QByteArray> offered = editor.dragOut();
        QCOMPARE(offered["application/vnd.portal.filetransfer"], "a-key");
        QCOMPARE(levelsApart(imageIn(portal.files["a-key"]), editor.rendered()), 0.0);
        QCOMPARE(fileContent(QUrl(offered["text/uri-list"].trimmed()).toLocalFile()), portal.files["a-key"]);
    }
};

/// Qt connects to the session's bus once, as it starts, so the test starts anew on a bus of its own.
int main(int argc, char** argv)
{
    if (qEnvironmentVariableIsEmpty("SFUMATO_ON_OWN_BUS")) {
        qputenv("SFUMATO_ON_OWN_BUS", "1");
        std::string runner = "dbus-run-session";
        std::vector<char*> call(argv, argv + argc + 1);
        call.insert(call.begin(), runner.data());
        return execvp(call.front(), call.data());
    }

    PortalTest::initMain();
    const QApplication application(argc, argv);
    PortalTest test;
    return QTest::qExec(&test, argc, argv);
}

#include "portal_test.moc"
