// Captures through a stand-in for the desktop portal, which does what the sources of the real ones do.
#include "own_bus.h"
#include "support/files.h"
#include "support/pictures.h"
#include "window_support/editor_process.h"

#include <QClipboard>
#include <QDBusConnection>
#include <QDBusMessage>
#include <QDBusObjectPath>
#include <QScreen>

#include <linux/capability.h>
#include <sys/prctl.h>

using namespace sfumato;
using namespace sfumato::test;

class MockDesktop : public QObject {
    Q_OBJECT
    Q_CLASSINFO("D-Bus Interface", "org.freedesktop.portal.Screenshot")

public:
    /// By its name in XDG_CURRENT_DESKTOP.
    explicit MockDesktop(const QString& name, int scale = 1)
        : screens(QGuiApplication::primaryScreen()->size() * scale, QImage::Format_RGB32),
          file(folder.filePath(name == "sway" ? "out.png" : "Screenshot from 2026 #1.png")),
          m_isGnome(name.endsWith("GNOME")),
          m_bus(QDBusConnection::connectToBus(qEnvironmentVariable("DBUS_SESSION_BUS_ADDRESS"), "desktop"))
    {
        qputenv("XDG_CURRENT_DESKTOP", name.toUtf8());
        screens.fill(Qt::darkBlue);
        QPainter(&screens).drawImage(QPoint(80, 80) * scale, hardPicture({200, 160}).toQImage());
        m_bus.registerObject("/org/freedesktop/portal/desktop", this, QDBusConnection::ExportAllSlots);
        m_bus.registerService(service);
    }
    Q_DISABLE_COPY_MOVE(MockDesktop)

    ~MockDesktop() override
    {
        m_bus.unregisterService(service);
        QFile::setPermissions(folder.path(), QFile::ReadOwner | QFile::WriteOwner | QFile::ExeOwner);
    }

    QTemporaryDir folder;
    QImage screens;
    QString file;
    std::function<void()> write = [this] { screens.save(file, "png", 90); };
    uint response = 0;
    QString error;
    bool goesAway = false;
    bool isPermitted = false;
    QList<bool> sawAWindow; ///< For each request.

public slots:
    QDBusObjectPath Screenshot(const QString& /*parent*/, const QVariantMap& options, const QDBusMessage& call)
    {
        const QString request =
            QString("%1/request/%2/%3")
                .arg(call.path(), call.service().mid(1).replace('.', '_'), options["handle_token"].toString());
        sawAWindow << std::ranges::any_of(QApplication::topLevelWidgets(), &QWidget::isVisible);
        if (!error.isEmpty()) {
            call.setDelayedReply(true);
            m_bus.send(call.createErrorReply(error, "No"));
        } else if (goesAway) {
            m_bus.unregisterService(service);
        } else {
            answer(request, options["interactive"].toBool());
        }
        return QDBusObjectPath(request);
    }

private:
    static constexpr auto service = "org.freedesktop.portal.Desktop";

    void answer(const QString& request, bool isInteractive)
    {
        // GNOME's own chooser needs no permission, and copies what it takes. The others give all screens regardless.
        isPermitted = isPermitted || !m_isGnome || (sawAWindow.last() && QApplication::activeWindow());
        const uint given = isPermitted || isInteractive ? response : 2;
        QVariantMap results;
        if (given == 0) {
            write();
            if (m_isGnome && isInteractive)
                QGuiApplication::clipboard()->setImage(screens);
            if (!file.isEmpty())
                results["uri"] = QUrl::fromLocalFile(file).toString(QUrl::FullyEncoded);
        }
        m_bus.send(QDBusMessage::createSignal(request, "org.freedesktop.portal.Request", "Response")
                   << given << results);
    }

    bool m_isGnome;
    QDBusConnection m_bus;
};

namespace {

QWidget& shownPicker(WindowDriver& editor)
{
    const auto shown = [&] { return editor.window().findChild<QWidget*>("areaPicker"); };
    waitUntil([&] { return shown() && shown()->isVisible(); }, "the picker");
    return *shown();
}

QImage capturedTab(WindowDriver& editor, int tabs = 1)
{
    waitUntil([&] { return editor.workspace().documents().size() == tabs && editor.window().isVisible(); });
    return editor.document().source().picture.pixels->image().toQImage().convertToFormat(QImage::Format_RGB32);
}

} // namespace

class ScreenshotTest : public WindowTest {
    Q_OBJECT

private slots:
    void init()
    {
        qputenv("XDG_SESSION_TYPE", "wayland");
        qunsetenv("XDG_CURRENT_DESKTOP");
    }

    void theRegionIsChosenHereAndNoCopyIsLeft_data()
    {
        QTest::addColumn<int>("scale");
        for (const char* name : {"ubuntu:GNOME", "KDE", "X-Cinnamon", "XFCE"})
            QTest::newRow(name) << 1;
        QTest::newRow("sway") << 2;
    }

    void theRegionIsChosenHereAndNoCopyIsLeft()
    {
        QFETCH(int, scale);
        WindowDriver editor;
        const MockDesktop desktop(QTest::currentDataTag(), scale);
        putFile(desktop.folder.filePath("holiday.png"), "the user's own");
        QGuiApplication::clipboard()->setText("the user's own");

        editor.trigger("capture.region");
        QWidget& picker = shownPicker(editor);
        QCOMPARE(filesIn(desktop.folder.path()), QStringList{"holiday.png"});
        editor.drag(picker, {{90, 100}, {140, 130}});
        QCOMPARE(capturedTab(editor), desktop.screens.copy(90 * scale, 100 * scale, 50 * scale, 30 * scale));
        QVERIFY(!desktop.sawAWindow.last() && !editor.showsMessage());
        QVERIFY(editor.document().source().path.isEmpty());
        QCOMPARE(QGuiApplication::clipboard()->text(), "the user's own");
    }

    void givingUpAfterwardsLeavesNoCopy()
    {
        WindowDriver editor;
        const MockDesktop desktop("KDE");
        for (const bool byTheDesktop : {false, true}) {
            editor.trigger("capture.window");
            QWidget& picker = shownPicker(editor);
            byTheDesktop ? void(picker.close()) : QTest::keyClick(&picker, Qt::Key_Escape);
            QVERIFY(editor.window().isVisible() && !editor.showsMessage());
            QVERIFY(editor.workspace().documents().isEmpty() && filesIn(desktop.folder.path()).isEmpty());
        }
    }

    void aFileThatCannotBeReadIsRemovedToo()
    {
        WindowDriver editor;
        MockDesktop desktop("sway");
        for (const int keptPercent : {0, 60}) {
            desktop.write = [&] {
                desktop.screens.save(desktop.file);
                QFile::resize(desktop.file, QFileInfo(desktop.file).size() * keptPercent / 100);
            };
            editor.trigger("capture.screen");
            VERIFY_CONTAINS(editor.takeMessage(), "out.png");
            QVERIFY(editor.workspace().documents().isEmpty() && filesIn(desktop.folder.path()).isEmpty());
        }
    }

    void aFileThatCannotBeRemovedIsNamed()
    {
        WindowDriver editor;
        const MockDesktop desktop("sway");
        putFile(desktop.file, {});
        QFile::setPermissions(desktop.folder.path(), QFile::ReadOwner | QFile::ExeOwner);
        editor.trigger("capture.region");
        QTest::keyClick(&shownPicker(editor), Qt::Key_Escape);
        VERIFY_CONTAINS(editor.takeMessage(), desktop.file + ", with nothing hidden, and that file cannot be removed");
    }

    void aFileFromBeforeTheCaptureIsKeptAndNamed()
    {
        WindowDriver editor;
        MockDesktop desktop("sway");
        std::exchange(desktop.write, [] {})();
        QFile file(desktop.file);
        QVERIFY(file.open(QIODevice::ReadWrite) &&
                file.setFileTime(QDateTime::currentDateTime().addSecs(-10), QFile::FileModificationTime));
        editor.trigger("capture.screen");
        VERIFY_CONTAINS(editor.takeMessage(), desktop.file + ", which this capture does not seem to have made");
        QVERIFY(file.exists());
    }

    void aRefusalIsNoErrorAndNotGoneAround_data()
    {
        QTest::addColumn<uint>("response");
        QTest::addColumn<QString>("error");
        QTest::newRow("cancelled") << 1U << "";
        QTest::newRow("denied") << 2U << "";
        QTest::newRow("locked down") << 0U << "org.freedesktop.portal.Error.NotAllowed";
        QTest::newRow("shut out") << 0U << "org.freedesktop.DBus.Error.AccessDenied";
    }

    void aRefusalIsNoErrorAndNotGoneAround()
    {
        QFETCH(uint, response);
        QFETCH(QString, error);
        for (const char* name : {"GNOME", "KDE"}) {
            WindowDriver editor;
            MockDesktop desktop(name);
            desktop.response = response;
            desktop.error = error;
            editor.trigger("capture.screen");
            waitUntil([&] { return editor.status().startsWith("No screenshot") && editor.window().isVisible(); });
            editor.settle();
            QVERIFY(editor.workspace().documents().isEmpty() && !editor.showsMessage());
            QCOMPARE(desktop.sawAWindow.size(), 1);
        }
    }

    void aPortalThatFailsGivesTheWindowBack()
    {
        WindowDriver editor;
        MockDesktop desktop("KDE");
        desktop.file.clear();
        desktop.write = [] {};
        for (const bool goesAway : {false, true}) {
            desktop.goesAway = goesAway;
            editor.trigger("capture.screen");
            VERIFY_CONTAINS(editor.takeMessage(), "portal failed");
            QVERIFY(editor.window().isVisible() && editor.workspace().documents().isEmpty());
        }
    }

    void gnomeIsAskedForPermissionOnceWithTheFocus()
    {
        WindowDriver editor;
        MockDesktop desktop("GNOME");
        editor.window().hide();
        waitUntil([] { return !QGuiApplication::focusWindow(); });
        for (const int tabs : {1, 2}) {
            editor.trigger("capture.screen");
            QCOMPARE(capturedTab(editor, tabs), desktop.screens);
        }
        QCOMPARE(desktop.sawAWindow, (QList{true, false, false}));

        desktop.isPermitted = false;
        editor.trigger("capture.screen");
        waitUntil([&] { return editor.window().isVisible(); });
        editor.trigger("capture.screen");
        QCOMPARE(capturedTab(editor, 3), desktop.screens);
        QCOMPARE(desktop.sawAWindow.mid(3), (QList{false, true, false}));
        QVERIFY(filesIn(desktop.folder.path()).isEmpty());
    }

    void x11NeedsNoPortalAndMakesNoFile()
    {
        WindowDriver editor;
        editor.trigger("capture.screen");
        QCOMPARE(capturedTab(editor).size(), QGuiApplication::primaryScreen()->size());

        const MockDesktop desktop("X-Cinnamon");
        qputenv("XDG_SESSION_TYPE", "x11");
        editor.trigger("capture.screen");
        QCOMPARE(capturedTab(editor, 2).size(), QGuiApplication::primaryScreen()->size());
        QVERIFY(desktop.sawAWindow.isEmpty());
    }

    void theProgramCapturesWithNoEditorRunning()
    {
        MockDesktop desktop("sway");
        QVERIFY(EditorProcess({"--capture", "--area", "screen"}).comesToShow("^Screenshot "));
        QVERIFY(filesIn(desktop.folder.path()).isEmpty());
        desktop.response = 2;
        QVERIFY(EditorProcess({"--capture"}).endsWell());
        QCOMPARE(desktop.sawAWindow.size(), 2);
    }
};

int main(int argc, char** argv)
{
    // From the restart on, a read-only folder stops root too.
    prctl(PR_CAPBSET_DROP, CAP_DAC_OVERRIDE);
    return runOnOwnBus<ScreenshotTest>(argc, argv);
}

#include "screenshot_test.moc"
