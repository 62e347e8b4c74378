#include "support/pictures.h"
#include "window_support/window_driver.h"

#include <QLabel>
#include <QSurfaceFormat>
#include <QTest>

using namespace sfumato;
using namespace sfumato::test;

namespace {

constexpr PixelFormat rgb{3, 8};
constexpr QSize windowSize(901, 563); // Odd, so that a scale of 1.5 gives fractions.

/// Every pixel tells where it is.
Image addressed(QSize size)
{
    return paint(size, rgb, [](int x, int y) { return Rgba{x % 256 / 255.0, y % 256 / 255.0, (x + y) % 2 * 1.0, 1}; });
}

void turnWheel(QWidget& widget, QPointF point, int notches)
{
    QWheelEvent event(point, widget.mapToGlobal(point), {}, {0, 120 * notches}, {}, {}, Qt::NoScrollPhase, false);
    QCoreApplication::sendEvent(&widget, &event);
}

} // namespace

/// Reads the X server's screen. CTest also runs it at display scales 1.5 and 2.
class CanvasTest : public WindowTest {
    Q_OBJECT
private slots:
    void initTestCase_data() { runOnBothBackends(); }

    /// Left to itself, Qt 6.12 takes OpenGL ES from NVIDIA's EGL, and the editor would not start.
    void desktopOpenGlIsAskedForByName()
    {
        QCOMPARE(QSurfaceFormat::defaultFormat().renderableType(), QSurfaceFormat::OpenGL);
    }

    void actualPixelsAreTheFilesPixels()
    {
        WindowDriver editor(testedBackend(), windowSize);
        const Image picture = hardPicture({301, 203}, rgb);
        editor.open(picture);
        QCOMPARE(editor.canvas().viewport().zoom(), 1.0);
        QCOMPARE(levelsApart(editor.pictureOnScreen(), picture), 0.0);
    }

    void aLargePictureFillsTheCanvasToItsEdgesAndPans()
    {
        WindowDriver editor(testedBackend(), windowSize);
        const Image picture = addressed({1700, 1300});
        editor.open(picture);
        editor.press({"Ctrl+1"});
        const QPoint before = editor.canvas().viewport().placed().topLeft();
        editor.drag(editor.canvas(), {{200, 200}, {220, 190}, {240, 180}});
        const QPoint corner = editor.canvas().viewport().placed().topLeft();
        QCOMPARE(corner - before, QPoint(40, -20) * editor.canvas().devicePixelRatio());

        // At a fractional scale the outermost pixels are shared with the widgets around the canvas.
        const int shared = editor.canvas().devicePixelRatio() == 1.5 ? 1 : 0;
        const Image shown = editor.pictureOnScreen();
        const QRect inner = shown.rect().adjusted(shared, shared, -shared, -shared);
        QCOMPARE(levelsApart(shown.part(inner), picture.part(inner.translated(-corner))), 0.0);
    }

    void zoomedInPixelsAreCrisp()
    {
        WindowDriver editor(testedBackend(), windowSize);
        const Image picture = hardPicture({41, 29}, rgb);
        editor.open(picture);
        editor.canvas().zoomTo(8);
        const Image squares =
            paint(picture.size() * 8, rgb, [&](int x, int y) { return colorAt(picture, x / 8, y / 8); });
        QCOMPARE(levelsApart(editor.pictureOnScreen(), squares), 0.0);
    }

    void zoomedOutPatternsDoNotAlias()
    {
        WindowDriver editor(testedBackend(), windowSize);
        editor.open(paint({1200, 900}, {1, 8}, [](int x, int y) { return Rgba{(x + y) % 2 * 1.0, 0, 0, 1}; }));
        editor.canvas().zoomTo(0.13);
        const Image shown = editor.pictureOnScreen();
        const double halfLight = linearToSrgb(0.5);
        const Image even = paint(shown.size(), rgb, [=](int, int) { return Rgba{halfLight, halfLight, halfLight, 1}; });
        QCOMPARE(shown.size(), QSize(156, 117));
        QCOMPARE_LE(levelsApart(shown, even), 2.0);
    }

    void onceIdleTheCanvasIsTheExportScaledDown()
    {
        WindowDriver editor(testedBackend(), windowSize);
        editor.open(hardPicture({1000, 720}, rgb));
        editor.canvas().zoomTo(0.25);
        editor.trigger("filter.blur");
        editor.type("sigma", "3");
        const Image full = editor.rendered();
        const Image scaled = paint(full.size() / 4, rgb, [&](int x, int y) {
            Rgba mean{0, 0, 0, 1};
            for (int channel = 0; channel < 3; ++channel) {
                for (int cell = 0; cell < 16; ++cell)
                    mean[channel] += srgbToLinear(colorAt(full, 4 * x + cell % 4, 4 * y + cell / 4)[channel]) / 16;
                mean[channel] = linearToSrgb(mean[channel]);
            }
            return mean;
        });
        QCOMPARE_LE(levelsApart(editor.pictureOnScreen(), scaled), 2.0);
    }

    void aChequerboardLiesUnderTransparency()
    {
        WindowDriver editor(testedBackend(), windowSize);
        editor.open(paint({128, 64}, {}, [](int x, int) { return Rgba{1, 0, 0, x < 64 ? 0.0 : 0.6}; }));
        const QImage shown = editor.pictureOnScreen().toQImage();
        QSet<QString> clear;
        QSet<QString> tinted;
        for (int x = 0; x < 128; ++x)
            (x < 64 ? clear : tinted) << shown.pixelColor(x, 20).name();
        QCOMPARE(clear, QSet<QString>({"#ffffff", "#cccccc"}));
        QCOMPARE(tinted, QSet<QString>({"#ff6666", "#eb5252"}));
    }

    void theTiledPreviewRepeatsThePicture()
    {
        WindowDriver editor(testedBackend(), windowSize);
        const Image picture = hardPicture({61, 43}, rgb);
        editor.open(picture);
        editor.trigger("view.tiled");
        // Fitted, and then enlarged so far that only the corner where four copies meet is in view.
        for (const int zoom : {1, 32}) {
            editor.canvas().zoomTo(zoom);
            editor.canvas().panBy(QPointF(editor.canvas().rect().center()) - editor.canvas().pictureRect().topLeft());
            const Image screen = Image::fromQImage(editor.canvasOnScreen());
            const QRect area = editor.canvas().viewport().placed() & screen.rect().adjusted(1, 1, -1, -1);
            const QPoint start = area.topLeft() - editor.canvas().viewport().placed().topLeft();
            const Image repeated = paint(area.size(), rgb, [&](int x, int y) {
                return colorAt(picture, (start.x() + x) / zoom % 61, (start.y() + y) / zoom % 43);
            });
            QVERIFY(area.width() >= 3 * 61 && area.height() >= 3 * 43);
            QCOMPARE(levelsApart(screen.part(area), repeated), 0.0);
        }
        QVERIFY(identical(editor.rendered(), picture));
    }

    void theWheelZoomsAboutThePointer()
    {
        WindowDriver editor(testedBackend(), windowSize);
        editor.open(addressed({1700, 1300}));
        Canvas& canvas = editor.canvas();
        const double fitted = canvas.viewport().zoom();
        QVERIFY(QRectF(canvas.rect()).contains(canvas.pictureRect()));

        editor.press({"Ctrl+1"});
        const QPointF pointer(150, 120);
        const QPointF under = canvas.sourceToCanvas().inverted().map(pointer);
        turnWheel(canvas, pointer, 8);
        QCOMPARE(canvas.viewport().zoom(), 4.0);
        QCOMPARE_LT(QLineF(canvas.sourceToCanvas().map(under), pointer).length(), 1.5);

        editor.press({"Ctrl+0"});
        QCOMPARE(canvas.viewport().zoom(), fitted);
    }

    void theSplitAndTheHeldKeyShowTheOriginal()
    {
        WindowDriver editor(testedBackend(), windowSize);
        const Image picture = hardPicture({400, 300}, rgb);
        editor.open(picture);
        editor.trigger("filter.blur");
        const Image blurred = editor.rendered();
        const auto shows = [&](const Image& expected, int left) {
            const QRect belowLabels(left, 200, 30, 100);
            return qRound(levelsApart(editor.pictureOnScreen().part(belowLabels), expected.part(belowLabels))) <= 1;
        };

        editor.press({"Y"});
        QVERIFY(shows(picture, 130) && shows(blurred, 240));
        editor.dragOnPicture({{200, 100}, {250, 100}, {320, 100}});
        QVERIFY(shows(picture, 240) && shows(blurred, 360));
        editor.press({"Y"});
        QVERIFY(shows(blurred, 130));

        QTest::keyPress(editor.window().windowHandle(), Qt::Key_Backslash);
        QVERIFY(shows(picture, 360));
        QTest::keyRelease(editor.window().windowHandle(), Qt::Key_Backslash);
        QVERIFY(shows(blurred, 360));
    }

    void theStatusBarGivesTheExactPixelAtAnyZoom()
    {
        WindowDriver editor(testedBackend(), windowSize);
        editor.open(addressed({600, 300}));
        QCOMPARE(editor.find<QLabel>("pictureStatus").text(), "600 × 300  ·  8-bit RGB  ·  sRGB");
        for (const double zoom : {1.0, 1 / 3.0}) {
            editor.canvas().zoomTo(zoom);
            editor.hover(editor.canvas(), editor.canvas().sourceToCanvas().map(QPointF(310.5, 100.5)));
            editor.settle();
            QCOMPARE(editor.find<QLabel>("pixelStatus").text(), "R 54  G 100  B 0    x 310  y 100");
        }
    }
};

QTEST_MAIN(CanvasTest)
#include "canvas_test.moc"
