#include "core/language.h"
#include "core/text.h"
#include "system/system.h"
#include "ui/canvas/frame_view.h"
#include "ui/capture/capturer.h"
#include "ui/common/messages.h"
#include "ui/window/main_window.h"
#include "ui/window/preferences.h"

#include <QApplication>
#include <QCommandLineParser>
#include <QUrl>

using namespace sfumato;

namespace {

/// Nobody sees a window on this platform, and a QOpenGLWidget crashes there even where a context can be had.
bool isOffscreen()
{
    return QGuiApplication::platformName() == "offscreen";
}

bool mayHaveDisplay()
{
    return !os::displayPlatforms().empty() || !qEnvironmentVariableIsEmpty("QT_QPA_PLATFORM");
}

/// Ends the program after help, the version or a mistake.
std::optional<CaptureOrder> parseArguments(QCommandLineParser& parser)
{
    parser.setApplicationDescription(Text::tr("Exact, fast blur for pictures. For scripts, see sfumato-cli."));
    parser.addHelpOption();
    parser.addVersionOption();
    parser.addOptions({{"capture", Text::tr("Take a screenshot. A running editor gets it as a new tab.")},
                       {"area", Text::tr("What to capture: region (the default), window or screen."), "AREA", "region"},
                       {"delay", Text::tr("Wait so long before capturing."), "SECONDS", "0"}});
    // Qt's own, which only a QApplication would take out.
    for (const char* name : {"platform", "platformtheme", "style", "display", "geometry", "session"}) {
        QCommandLineOption option(name, {}, "VALUE");
        option.setFlags(QCommandLineOption::HiddenFromHelp);
        parser.addOption(option);
    }
    parser.setSingleDashWordOptionMode(QCommandLineParser::ParseAsLongOptions);
    parser.addPositionalArgument("FILE", Text::tr("Pictures and .sfumato projects to open."), "[FILE...]");
    parser.process(QCoreApplication::arguments());

    const qsizetype area = CaptureOrder::areaNames().indexOf(parser.value("area").trimmed().toLower());
    bool isNumber = false;
    const int delay = parser.value("delay").toInt(&isNumber);
    if (area < 0 || !isNumber || delay < 0 || delay > CaptureOrder::longestDelay) {
        QTextStream(stderr) << Text::tr("--area takes region, window or screen, and --delay 0 to %1 seconds.")
                                   .arg(CaptureOrder::longestDelay)
                            << '\n';
        std::exit(2); // NOLINT(concurrency-mt-unsafe): no other thread exists yet
    }
    return parser.isSet("capture") ? std::optional(CaptureOrder{CaptureOrder::Area(area), delay}) : std::nullopt;
}

int explainMissingOpenGl()
{
    const QString message =
        Text::tr("Sfumato needs OpenGL 3.3 or newer to show pictures, and this display does not offer it.");
    const QString advice = Text::tr("Install or update the graphics driver; on Linux, Mesa’s software driver "
                                    "(libgl1-mesa-dri) is enough. sfumato-cli works without OpenGL.");
    QTextStream(stderr) << message << ' ' << advice << '\n';
    if (!isOffscreen())
        messageBox(nullptr, QMessageBox::Critical, message, advice)->exec();
    return EXIT_FAILURE;
}

} // namespace

int main(int argc, char** argv)
{
    MainWindow::prepareApplication();
    QCommandLineParser parser;
    std::optional<CaptureOrder> capture;
    {
        // Help and mistakes are printed without a display.
        const QCoreApplication plain(argc, argv);
        capture = parseArguments(parser);
        if (capture && parser.positionalArguments().isEmpty() && handToRunningEditor(*capture))
            return EXIT_SUCCESS;
    }
    if (!mayHaveDisplay() && !parser.isSet("platform") && !parser.isSet("display")) {
        QTextStream(stderr) << Text::tr("Sfumato needs a display, and neither DISPLAY nor WAYLAND_DISPLAY is set. "
                                        "sfumato-cli works without one.")
                            << '\n';
        return EXIT_FAILURE;
    }
    const QApplication application(argc, argv);
    QGuiApplication::setDesktopFileName("sfumato");
    useLanguage(preferredLanguage());
    if (isOffscreen() || !FrameView::isSupported())
        return explainMissingOpenGl();

    MainWindow window;
    // Decoding begins before the window is shown, and runs meanwhile.
    for (const QString& argument : parser.positionalArguments())
        window.opener().openFiles({argument.startsWith("file:") ? QUrl(argument).toLocalFile() : argument});
    if (!capture || !parser.positionalArguments().isEmpty())
        window.show();
    if (capture)
        startCapture(window.commands(), *capture);
    return QApplication::exec();
}
