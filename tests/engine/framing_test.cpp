#include "engine_support/reference.h"
#include "engine_support/rig.h"
#include "recipe/geometry.h"

#include <QGuiApplication>
#include <QTest>

using namespace sfumato;
using namespace sfumato::test;

namespace {

Image framed(const Image& source, const QString& steps, const Framing& framing)
{
    return Rig().render(
        ImageRequest{Picture::finished(source), {recipeOf(steps).stack, framing}, source.format().depth});
}

ColorSpace gammaSpace(double gamma)
{
    const ToneCurve curve = ToneCurve::sampled([=](double value) { return std::pow(value, gamma); });
    return {"gamma", "profile", {curve, curve, curve}};
}

} // namespace

/// What comes after the stack: framing, colour spaces, background and dither.
class FramingTest : public QObject {
    Q_OBJECT

private slots:
    void initTestCase_data() { Rig::addBackendRows(); }

    void cropsThenTurnsThenFlips()
    {
        const Image source = hardPicture({90, 700}, {3, 8});
        const Image blurred = Rig().render(source, "blur:sigma=3");
        Grid expected = Grid::of(blurred.part({11, 7, 50, 600}));
        for (int turns = 0; turns < 4; ++turns) {
            for (const auto& flips : {std::array{false, false}, {true, false}, {false, true}}) {
                const Grid flipped = Grid::of(expected.size, [&](int x, int y) {
                    return expected.at(flips[0] ? expected.size.width() - 1 - x : x,
                                       flips[1] ? expected.size.height() - 1 - y : y);
                });
                VERIFY_WITHIN(
                    levelsApart(framed(source, "blur:sigma=3", {QRect(11, 7, 50, 600), turns, flips[0], flips[1]}),
                                flipped),
                    0, turns);
            }
            expected = Grid::of(expected.size.transposed(),
                                [&](int x, int y) { return expected.at(y, expected.size.height() - 1 - x); });
        }
    }

    void resizesInLinearLight()
    {
        const Image chequers = paint({120, 120}, {1, 16}, [](int x, int y) { return Rgba{(x + y) % 2 * 1.0}; });
        const Image small = framed(chequers, "", {.size = QSize(31, 17)});
        QCOMPARE(small.size(), QSize(31, 17));
        VERIFY_WITHIN(255 * std::abs(colorAt(small, 15, 8)[0] - encoded(0.5)), 0.25, "mean");
    }

    void resizeKeepsSmoothDetailInPlace()
    {
        const auto wave = [](QSize size) {
            return paint(size, {1, 16}, [&](int x, int y) {
                return Rgba{encoded(0.5 + 0.3 * std::cos(2 * M_PI * (x + 0.5) / size.width()) *
                                              std::cos(M_PI * (y + 0.5) / size.height()))};
            });
        };
        for (const QSize size : {QSize(211, 47), QSize(50, 300), QSize(100, 81)})
            VERIFY_WITHIN(levelsApart(framed(wave({100, 80}), "", {.size = size}), wave(size)), 0.5, size.width());
    }

    void resizedCropReadsNothingOutsideIt()
    {
        const QRect crop(20, 10, 30, 30);
        const Image source = paint(
            {70, 50}, {3, 8}, [&](int x, int y) { return crop.contains(x, y) ? Rgba{0, 0, 0, 1} : Rgba{1, 1, 1, 1}; });
        QVERIFY(identical(framed(source, "", {.crop = crop, .quarterTurns = 1, .size = QSize(47, 13)}),
                          paint({47, 13}, {3, 8}, [](int, int) { return Rgba{}; })));
    }

    void blursInThePicturesOwnCurve()
    {
        const Image ramp =
            paint({256, 256}, {3, 16}, [](int x, int y) { return Rgba{(y * 256 + x) / 65535.0, x % 2 * 1.0, 0.5, 1}; });
        for (const double gamma : {1.0, 1.8, 2.6}) {
            const Picture picture = Picture::finished(ramp, gammaSpace(gamma));
            QVERIFY(identical(Rig().render(ImageRequest{picture, recipeOf("blur:sigma=0"), 16}), ramp));
            const Image blurred = Rig().render(ImageRequest{picture, recipeOf("blur:sigma=5"), 16});
            VERIFY_WITHIN(255 * std::abs(colorAt(blurred, 128, 128)[1] - std::pow(0.5, 1 / gamma)), 0.25, gamma);
        }
    }

    void convertsToSrgbAndBack()
    {
        ColorSpace space = gammaSpace(2);
        space.toSrgb = {0, 1, 0, 0, 0, 1, 1, 0, 0};
        const Picture picture = Picture::finished(
            paint({4, 4}, {4, 16}, [](int x, int) { return Rgba{0.2, 0.4, 0.8, x > 0 ? 1.0 : 0.0}; }), space);
        const Image srgb = Rig().render(
            ImageRequest{.picture = picture, .depth = 16, .toSrgb = true, .background = QColor(255, 51, 0)});
        VERIFY_WITHIN(levelsApart(colorAt(srgb, 2, 2), {encoded(0.16), encoded(0.64), encoded(0.04), 1}), 0.02,
                      "picture");
        VERIFY_WITHIN(levelsApart(colorAt(srgb, 0, 2), {1, 0.2, 0, 1}), 0.02, "background");
    }

    void clearsColorUnderZeroAlpha()
    {
        const Image source = paint({40, 1}, {4, 16}, [](int x, int) { return Rgba{1, 1, 1, x / 20'000.0}; });
        const Image result = Rig().render(source, "");
        for (int x = 0; x < 39; ++x)
            QCOMPARE(colorAt(result, x, 0), Rgba{});
    }

    void ditherKeepsTheMeanAndExactLevels()
    {
        const Image source = paint({128, 64}, {3, 16}, [](int, int) { return Rgba{100.3 / 255, 1, 40.0 / 255, 1}; });
        const Grid result = Grid::of(Rig().render(
            ImageRequest{.picture = Picture::finished(source), .recipe = recipeOf("blur:sigma=1"), .dither = true}));
        double sum = 0;
        for (const Rgba& value : result.values) {
            sum += 255 * value[0];
            QCOMPARE(value[1], 1);
            QCOMPARE(value[2], 40.0 / 255);
        }
        VERIFY_WITHIN(std::abs(sum / (128 * 64) - 100.3), 0.07, "mean");
    }
};

QTEST_MAIN_WRAPPER(FramingTest, const QGuiApplication application(argc, argv);)
#include "framing_test.moc"
