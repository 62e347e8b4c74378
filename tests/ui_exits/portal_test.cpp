#include "own_bus.h"
#include "ways_out.h"

#include <QDBusConnection>
#include <QDBusMetaType>
#include <QDBusUnixFileDescriptor>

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

class PortalTest : public WindowTest {
    Q_OBJECT

private slots:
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

int main(int argc, char** argv)
{
    return runOnOwnBus<PortalTest>(argc, argv);
}

#include "portal_test.moc"
