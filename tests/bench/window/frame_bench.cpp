// Usage: sfumato-frame-bench [auto|gl|cpu]
// Times the real window, with a 1920×1080 canvas, on a 24-megapixel JPEG. It needs an X display of 2400×1300 or more,
// and the `sfumato` program beside it.

#include "editor/sample_picture.h"
#include "jobs/export.h"
#include "support/memory.h"
#include "ui/forms/slider_scale.h"
#include "window_support/window_driver.h"

#include <QOpenGLContext>
#include <QOpenGLFunctions>
#include <QOpenGLWidget>
#include <QProcess>
#include <QRandomGenerator>
#include <QScreen>
#include <QSlider>

#include <cstdio>

using namespace sfumato;
using namespace sfumato::test;

namespace {

constexpr QSize photoSize(6000, 4000);
constexpr QRgb middleColor = 0x20c040; ///< Of a patch by which the picture is recognised on screen.

double millisecondsOf(const QElapsedTimer& timer)
{
    return double(timer.nsecsElapsed()) / 1e6;
}

double median(QList<double> values)
{
    std::ranges::sort(values);
    return values[values.size() / 2];
}

/// Unlike waitUntil() it never sleeps past an event, which would be counted as the editor's time.
void runUntil(const std::function<bool()>& condition)
{
    while (!condition())
        QCoreApplication::processEvents(QEventLoop::WaitForMoreEvents);
}

/// The sample picture, enlarged, with the grain that makes a camera's JPEG as costly to decode as it is.
void writePhoto(const QString& path)
{
    QImage large = samplePicture().scaled(photoSize, Qt::IgnoreAspectRatio, Qt::SmoothTransformation);
    QPainter(&large).fillRect(QRect(2400, 1400, 1200, 1200), QColor(middleColor));
    const Image pixels = Image::fromQImage(large);
    QRandomGenerator random(1);
    for (int y = 0; y < pixels.height(); ++y) {
        for (int x = 0; x < pixels.width(); ++x) {
            const int grain = random.bounded(-8, 9);
            for (int channel = 0; channel < 3; ++channel)
                pixels.setSample(x, y, channel, std::clamp(pixels.sample(x, y, channel) + grain, 0, 255));
        }
    }
    Engine engine(BackendChoice::Cpu);
    exportToFile(engine, Source{.picture = Picture::finished(pixels)}, {}, ExportOptions::of({{"quality", "89"}}),
                 path);
}

double launchTime(const QString& photo)
{
    const QTemporaryDir home;
    QElapsedTimer timer;
    timer.start();
    QProcess editor;
    editor.start("env", {"XDG_CONFIG_HOME=" + home.path(), "XDG_DATA_HOME=" + home.path(),
                         QCoreApplication::applicationDirPath() + "/sfumato", photo});
    // With no window manager the window is at the screen's corner or in its middle; one line crosses each.
    QScreen& screen = *QGuiApplication::primaryScreen();
    waitUntil([&] {
        return std::ranges::any_of(std::array{460, screen.size().height() / 2}, [&](int y) {
            const QImage line = screen.grabWindow(0, 0, y, screen.size().width(), 1).toImage();
            for (int x = 0; x < line.width(); x += 16) {
                if (qGreen(line.pixel(x, 0)) > 170 && qRed(line.pixel(x, 0)) < 50 && qBlue(line.pixel(x, 0)) < 80)
                    return true;
            }
            return false;
        });
    });
    const double elapsed = millisecondsOf(timer);
    editor.kill();
    editor.waitForFinished();
    return elapsed;
}

/// Prints the median time from `move`, which edits the document, until the result is rendered, until the canvas has
/// drawn it, and until the whole window has been handed to the X server.
void timeFrames(WindowDriver& editor, const QString& title, const std::function<void(int index)>& move)
{
    constexpr int moves = 15;
    auto* view = editor.canvas().findChild<QOpenGLWidget*>();
    QList<double> rendered;
    QList<double> drawn;
    QList<double> presented;
    QElapsedTimer timer;
    const QObject scope;
    QObject::connect(&editor.canvas().preview(), &Preview::frameReady, &scope,
                     [&](Preview::View which, const Frame& frame) {
                         if (which == Preview::View::Result && rendered.size() == presented.size() &&
                             frame.request.recipe == editor.document().recipe())
                             rendered.append(millisecondsOf(timer));
                     });
    if (view) {
        QObject::connect(view, &QOpenGLWidget::aboutToCompose, &scope, [&] {
            if (drawn.size() == rendered.size())
                return;
            view->makeCurrent();
            view->context()->functions()->glFinish();
            drawn.append(millisecondsOf(timer));
        });
    }
    for (int index = 0; index < moves; ++index) {
        timer.start();
        move(index);
        runUntil([&] { return rendered.size() > index; });
        QCoreApplication::sendPostedEvents(nullptr, QEvent::UpdateRequest);
        QGuiApplication::primaryScreen()->grabWindow(0, 0, 0, 1, 1); // Answered once the X server has the frame.
        presented.append(millisecondsOf(timer));
        drawn.resize(presented.size(), presented.last());
    }
    std::printf("| %-32s | %8.1f | %6.1f | %9.1f |\n", qPrintable(title), median(rendered), median(drawn),
                median(presented));
}

Step stepOf(const QString& filter, std::optional<double> sigma = {})
{
    Step step = Step::of(*findFilter(filter));
    if (sigma)
        step.arguments.set("sigma", *sigma);
    return step;
}

/// Drags the sigma of the step `selected` up from where it is. No value comes twice, so no frame comes from a cache.
void timeSlider(WindowDriver& editor, const QString& title, const Stack& stack, int selected)
{
    editor.setRecipe({stack}, selected);
    editor.settle();
    auto& slider = editor.find<QSlider>({}, &editor.find("sigma"));
    const Parameter& sigma = findFilter("blur")->parameters.front();
    timeFrames(editor, title, [&](int /*index*/) {
        int position = slider.value();
        while (sliderValue(sigma, position) <= editor.document().selectedStep()->arguments.number("sigma"))
            ++position;
        slider.setSliderPosition(position);
    });
}

void timeBrush(WindowDriver& editor, const QString& title)
{
    editor.setRecipe({{stepOf("blur", 20)}});
    editor.trigger("tool.brush");
    Canvas& canvas = editor.canvas();
    const auto along = [](int index) { return QPointF(600 + 12 * index, 500 + 80 * std::sin(index / 4.0)); };
    sendMouse(canvas, QEvent::MouseButtonPress, along(-1), Qt::LeftButton);
    editor.settle();
    timeFrames(editor, title, [&](int index) { sendMouse(canvas, QEvent::MouseMove, along(index), Qt::LeftButton); });
    sendMouse(canvas, QEvent::MouseButtonRelease, along(15), Qt::NoButton);
    canvas.setTool(nullptr);
}

/// The longest time for which the GUI thread could not answer, from `start` until the window has settled.
double longestStall(WindowDriver& editor, const std::function<void()>& start)
{
    double longest = 0;
    QElapsedTimer sinceTick;
    QTimer ticks;
    ticks.setTimerType(Qt::PreciseTimer);
    ticks.callOnTimeout([&] {
        longest = std::max(longest, millisecondsOf(sinceTick));
        sinceTick.start();
    });
    ticks.start(1);
    sinceTick.start();
    start();
    runUntil([&] { return editor.workspace().tasks().isIdle() && editor.canvas().preview().isSettled(); });
    return std::max(longest, millisecondsOf(sinceTick));
}

void timeStalls(WindowDriver& editor, const QString& photo)
{
    const double load = longestStall(editor, [&] { editor.dropFiles({photo}); });
    const double render = longestStall(editor, [&] { editor.document().addSteps({stepOf("blur", 50)}); });
    editor.trigger("file.export");
    auto& dialog = editor.find<QDialog>();
    const double exporting = longestStall(editor, [&] { dialog.accept(); });
    std::printf("Longest stall of the GUI thread, drawing included: load %.0f ms, render %.0f ms, export %.0f ms\n",
                load, render, exporting);
}

void measureHistory(WindowDriver& editor, const Stack& stack)
{
    editor.setRecipe({stack});
    editor.settle();
    const qint64 before = allocatedBytes();
    for (int edit = 1; edit <= 1000; ++edit)
        editor.document().editStep(stack.first().id, [&](Step& step) { step.arguments.set("sigma", double(edit)); });
    editor.settle();
    const qint64 withHistory = allocatedBytes();
    editor.document().history().clear();
    std::printf("1000 edits: history %.2f MB; the whole process, render cache included, %+.1f MB\n",
                double(withHistory - allocatedBytes()) / 1e6, double(withHistory - before) / 1e6);
}

} // namespace

int main(int argc, char** argv)
{
    WindowTest::initMain();
    const QApplication application(argc, argv);
    std::setvbuf(stdout, nullptr, _IOLBF, BUFSIZ);
    const QMap<QString, BackendChoice> backends{{"gl", BackendChoice::OpenGl}, {"cpu", BackendChoice::Cpu}};
    const QTemporaryDir folder;
    const QString photo = folder.filePath("photo.jpg");
    writePhoto(photo);
    std::printf("Launch to the picture (%.1f MB) on screen: %.0f ms\n", double(QFileInfo(photo).size()) / 1e6,
                median({launchTime(photo), launchTime(photo), launchTime(photo)}));

    WindowDriver editor(backends.value(QApplication::arguments().value(1), BackendChoice::Automatic), {2240, 1200});
    editor.settle();
    timeStalls(editor, photo);
    editor.window().resize(editor.window().size() + QSize(1920, 1080) - editor.canvas().size());
    waitUntil([&] { return editor.canvas().size() == QSize(1920, 1080); }, "a canvas of 1920×1080");

    const Stack five{stepOf("adjust"), stepOf("blur", 10), stepOf("glow"), stepOf("sharpen"), stepOf("blur", 10)};
    std::printf("\nMove to frame in ms, on %s\n\n| %-32s | Rendered |  Drawn | Presented |\n|---|--:|--:|--:|\n",
                qPrintable(editor.workspace().renders().backend()->device), "Work");
    for (const auto& [zoom, command] : {std::pair{"fit", "view.fit"}, {"100%", "view.actualSize"}}) {
        editor.trigger(command);
        for (const int sigma : {1, 4, 20, 100, 500})
            timeSlider(editor, QString("%1, sigma from %2").arg(zoom).arg(sigma), {stepOf("blur", sigma)}, 0);
        timeSlider(editor, QString("%1, last of five steps").arg(zoom), five, 4);
        timeSlider(editor, QString("%1, second of five steps").arg(zoom), five, 1);
        timeBrush(editor, QString("%1, brush").arg(zoom));
    }
    std::printf("\n");
    measureHistory(editor, five);
}
