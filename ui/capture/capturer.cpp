#include "ui/capture/capturer.h"

#include "core/text.h"
#include "editor/settings.h"
#include "system/desktop/screenshot_portal.h"
#include "ui/capture/area_picker.h"
#include "ui/capture/portal_file.h"
#include "ui/common/messages.h"

#include <QActionGroup>
#include <QDateTime>
#include <QMainWindow>
#include <QMenu>
#include <QTimer>

namespace sfumato {
namespace {

constexpr auto delayKey = "capture/delay";
constexpr auto permittedKey = "capture/permitted";

QString captureName()
{
    return Text::tr("Screenshot %1").arg(QDateTime::currentDateTime().toString("yyyy-MM-dd HH-mm-ss"));
}

void addDelayMenu(Commands& commands)
{
    QMenu* menu = commands.addSubmenu(
        {.id = "capture.delay", .text = Text::tr("Capture &Delay"), .group = 15, .needs = Command::Needs::Nothing});
    auto* group = new QActionGroup(menu);
    for (const int seconds : {0, 3, 10}) {
        QAction* action = menu->addAction(seconds == 0 ? Text::tr("None") : Text::tr("%1 Seconds").arg(seconds),
                                          [seconds] { setSetting(delayKey, seconds); });
        action->setStatusTip(Text::tr("How long a screenshot waits, so that a menu can be opened first"));
        action->setCheckable(true);
        action->setChecked(setting(delayKey).toInt() == seconds);
        group->addAction(action);
    }
}

} // namespace

Capturer::Capturer(QWidget& window, Workspace& workspace, Opener& opener, const Announcer& announcer, QObject* parent)
    : QObject(parent), m_window(window), m_opener(opener), m_announcer(announcer),
      m_collecting(workspace.tasks(), TaskLane::Order::Together)
{
    connect(new CaptureInbox(this), &CaptureInbox::ordered, this, &Capturer::capture);
}

void Capturer::capture(const CaptureOrder& order)
{
    if (std::exchange(m_isBusy, true))
        return;
    m_order = order;
    m_wasShown = m_window.isVisible();
    if (!isX11Session() && ScreenshotPortal::permissionNeedsFocus() && !setting(permittedKey).toBool())
        seekPermission();
    else
        hideAndCapture();
}

/// The permission comes only with a screenshot, which shows our own window and is thrown away.
void Capturer::seekPermission()
{
    const auto ask = [this] { askPortal([this](const QImage&) { hideAndCapture(); }, [this] { hideAndCapture(); }); };
    bringWindowForward();
    if (QGuiApplication::focusWindow())
        ask();
    else
        connect(qGuiApp, &QGuiApplication::focusWindowChanged, this, ask, Qt::SingleShotConnection);
}

void Capturer::hideAndCapture()
{
    // Menus and windows take a moment to fade.
    const std::chrono::milliseconds fading(m_window.isVisible() ? 300 : 0);
    const auto wait = std::max<std::chrono::milliseconds>(std::chrono::seconds(m_order.delaySeconds), fading);
    m_window.hide();
    QTimer::singleShot(wait, this, [this] {
        const auto directly = [this] { chooseArea(freezeScreens()); };
        if (isX11Session())
            directly();
        else
            askPortal([this](const QImage& pixels) { chooseArea({pixels}); }, directly);
    });
}

void Capturer::askPortal(const std::function<void(const QImage&)>& use, const std::function<void()>& withoutPortal)
{
    const QDateTime asked = QDateTime::currentDateTimeUtc();
    auto* portal = new ScreenshotPortal(this);
    connect(portal, &ScreenshotPortal::taken, this, [this, use, asked](const QString& path) {
        setSetting(permittedKey, true);
        const auto collect = [path, asked](const Progress&) { return collectPortalFile(path, asked); };
        m_collecting.start(taskFor({}, collect, [this, use](const CollectedScreenshot& shot) {
            m_problems << shot.problems;
            if (shot.pixels.isNull())
                finish({});
            else
                use(shot.pixels);
        }));
    });
    connect(portal, &ScreenshotPortal::declined, this, [this] {
        // The permission may have been taken back, and is then sought anew next time.
        setSetting(permittedKey, false);
        m_announcer.say(tr("No screenshot was taken. The desktop’s privacy settings say whether Sfumato may."));
        finish({});
    });
    connect(portal, &ScreenshotPortal::failed, this, [this] {
        m_problems << tr("The desktop’s portal failed to give a screenshot.");
        finish({});
    });
    connect(portal, &ScreenshotPortal::unavailable, this, withoutPortal);
}

void Capturer::chooseArea(const FrozenScreen& screen)
{
    if (screen.pixels.isNull()) {
        m_problems << tr("The desktop gave no screenshot. It needs xdg-desktop-portal, and your permission.");
        finish({});
    } else if (m_order.area == CaptureOrder::Area::Screen) {
        finish(screen.pixels);
    } else {
        pickArea(screen, m_order.area == CaptureOrder::Area::Window, m_window, *this,
                 std::bind_front(&Capturer::finish, this));
    }
}

void Capturer::finish(const QImage& pixels)
{
    m_isBusy = false;
    for (auto* portal : findChildren<ScreenshotPortal*>())
        portal->deleteLater();
    if (pixels.isNull() && m_problems.isEmpty() && !m_wasShown) {
        QCoreApplication::quit();
        return;
    }
    if (!pixels.isNull())
        m_opener.openImage(pixels, captureName());
    bringWindowForward();
    m_problems.removeDuplicates();
    for (const QString& problem : std::exchange(m_problems, {}))
        showError(&m_window, problem);
}

void Capturer::bringWindowForward()
{
    m_window.show();
    m_window.raise();
    m_window.activateWindow();
}

void startCapture(Commands& commands, const CaptureOrder& order)
{
    commands.findChild<Capturer*>()->capture(order);
}

void installCapture(Commands& commands, Workspace& workspace, Opener& opener, const Announcer& announcer)
{
    auto* capturer = new Capturer(commands.window(), workspace, opener, announcer, &commands);
    const auto add = [&](CaptureOrder::Area area, Command command) {
        command.id = "capture." + CaptureOrder::areaNames()[int(area)];
        command.group = 15;
        command.needs = Command::Needs::Nothing;
        commands.add(command, [capturer, area] { capturer->capture({area, setting(delayKey).toInt()}); });
    };
    using enum CaptureOrder::Area;
    add(Region, {.text = Text::tr("Ca&pture Region"),
                 .help = Text::tr("Take a screenshot of a part of the screen"),
                 .icon = "capture",
                 .keys = {QKeySequence("Ctrl+N")},
                 .bar = Command::Bar::Main});
    add(Window, {.text = Text::tr("Capture &Window"), .help = Text::tr("Take a screenshot of one window")});
    add(Screen, {.text = Text::tr("Capture Scree&n"), .help = Text::tr("Take a screenshot of everything")});
    addDelayMenu(commands);
}

} // namespace sfumato
