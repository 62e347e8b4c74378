#include "engine_support/reference.h"
#include "engine_support/rig.h"
#include "support/photos.h"

#include <QBuffer>
#include <QGuiApplication>
#include <QTest>
#include <QtMath>

#include <random>

using namespace sfumato;
using namespace sfumato::test;

namespace {

constexpr int lightSide = 121;

/// In linear light, with a sum of 1.
Grid spreadOfALight(const QString& lens, QPoint at = {lightSide / 2, lightSide / 2})
{
    const Image light =
        paint({lightSide, lightSide}, {1, 16}, [=](int x, int y) { return Rgba{QPoint(x, y) == at ? 1.0 : 0.0}; });
    return Grid::of(Rig().render(light, "lens:highlights=0," + lens, 16)).premultiplied(true);
}

/// At a distance from the middle, clockwise from the top.
double valueAt(const Grid& spread, double distance, double degrees)
{
    const QPointF offset = QLineF::fromPolar(distance, 90 - degrees).p2();
    return spread.between(60 + offset.x(), 60 + offset.y())[0];
}

double deviation(const Image& image, const QRect& area)
{
    double sum = 0;
    double squares = 0;
    for (int y = area.top(); y <= area.bottom(); ++y) {
        for (int x = area.left(); x <= area.right(); ++x) {
            sum += image.sample(x, y, 1);
            squares += std::pow(image.sample(x, y, 1), 2);
        }
    }
    const double count = area.width() * area.height();
    return std::sqrt(squares / count - std::pow(sum / count, 2));
}

Image noisyGrey(QSize size, double levels)
{
    std::mt19937 random(4);
    std::normal_distribution<double> noise(0.5, levels / 255);
    std::vector<double> values(std::size_t(size.width()) * size.height());
    std::ranges::generate(values, [&] { return noise(random); });
    return paint(size, {3, 8}, [&](int x, int y) {
        const double value = values[y * size.width() + x];
        return Rgba{value, value, value, 1};
    });
}

/// In levels: how strong the grain is that `grain=auto` adds to a blur of `source`.
double addedGrain(const Image& source)
{
    const Image plain = Rig().render(source, "blur:sigma=12", 16);
    const Image grainy = Rig().render(source, "blur:sigma=12,grain=auto", 16);
    double squares = 0;
    for (int pixel = 0; pixel < source.width() * source.height(); ++pixel) {
        const int x = pixel % source.width();
        const int y = pixel / source.width();
        squares += std::pow((grainy.sample(x, y, 1) - plain.sample(x, y, 1)) / 257.0, 2);
    }
    return std::sqrt(squares / (source.width() * source.height()));
}

Image withNoise(const Image& source, double levels)
{
    const Image noise = noisyGrey(source.size(), levels);
    return paint(source.size(), {3, 8}, [&](int x, int y) {
        Rgba color = colorAt(source, x, y);
        for (int channel = 0; channel < 3; ++channel)
            color[channel] = std::clamp(color[channel] + colorAt(noise, x, y)[0] - 0.5, 0.0, 1.0);
        return color;
    });
}

struct Card {
    QRect area;
    Rgba color;
    double distance;
};

constexpr QSize sceneSize(220, 160);
const std::array<Card, 3> cards{{{{QPoint(), sceneSize}, {0.1, 0.2, 0.9, 1}, 1},
                                 {{60, 30, 90, 100}, {1, 1, 0.9, 1}, 0.5},
                                 {{120, 60, 70, 50}, {0.8, 0.1, 0.1, 1}, 0}}};
const QString cardDistances =
    "@rect:x=60,y=30,width=90,height=100,invert=true@pins:at=0/0/0.5@rect:x=120,y=60,width=70,height=50,op=subtract";

Image sceneOfCards()
{
    return paint(sceneSize, {3, 16}, [](int x, int y) {
        return std::find_if(cards.rbegin(), cards.rend(), [&](const Card& card) { return card.area.contains(x, y); })
            ->color;
    });
}

} // namespace

class OpticsTest : public QObject {
    Q_OBJECT

private slots:
    void initTestCase_data() { Rig::addBackendRows(); }

    void apertureIsAnEvenPolygon()
    {
        for (const auto& [blades, rotation] : {std::pair{3, 0.0}, {5, 20}, {6, 0}, {8, -45}}) {
            const Grid spread = spreadOfALight(QString("radius=40,blades=%1,rotation=%2").arg(blades).arg(rotation));
            const double half = M_PI / blades;
            const double level = 1 / (1600 * blades * std::sin(half) * std::cos(half));
            for (int corner = 0; corner < blades; ++corner) {
                const double degrees = rotation + 360.0 * corner / blades;
                VERIFY_WITHIN(std::abs(valueAt(spread, 15, degrees) / level - 1), 0.06, blades);
                QVERIFY(valueAt(spread, 33, degrees) > 0.7 * level);
                QVERIFY(valueAt(spread, 40 * std::cos(half) + 4, degrees + 180.0 / blades) < 0.1 * level);
            }
        }
    }

    void apertureCanBeRoundedRimmedAndSqueezed()
    {
        QVERIFY(valueAt(spreadOfALight("radius=40,blades=3,roundness=1"), 34, 60) > 1e-4);
        const Grid bubble = spreadOfALight("radius=40,rim=1");
        QVERIFY(valueAt(bubble, 36, 10) > 1.5 * valueAt(bubble, 0, 0));
        const Grid soft = spreadOfALight("radius=40,rim=-1");
        QVERIFY(valueAt(soft, 36, 10) < 0.5 * valueAt(soft, 0, 0));
        const Grid tall = spreadOfALight("radius=30,squeeze=2");
        QVERIFY(valueAt(tall, 26, 0) > 1e-4 && valueAt(tall, 26, 90) < 1e-5);
    }

    void catsEyeNarrowsLightsTowardsTheCorners()
    {
        const Grid spread = spreadOfALight("radius=12,cat-eye=1", {20, 20});
        QVERIFY(spread.at(27, 13)[0] > 1e-3 && spread.at(27, 27)[0] < 1e-5);
    }

    void lightsKeepTheirHue()
    {
        const Rgba amber{1, 0.7, 0.2, 1};
        const Image lamp = paint(
            {61, 61}, {3, 16}, [&](int x, int y) { return std::hypot(x - 30, y - 30) < 4 ? amber : Rgba{0, 0, 0, 1}; });
        const Grid disc = Grid::of(Rig().render(lamp, "lens:radius=16,highlights=1,threshold=0.8,keep-hue=true", 16))
                              .premultiplied(true);
        for (const int x : {30, 40, 46}) {
            VERIFY_WITHIN(std::abs(disc.at(x, 30)[1] / disc.at(x, 30)[0] - decoded(amber[1])), 0.02, x);
            VERIFY_WITHIN(std::abs(disc.at(x, 30)[2] / disc.at(x, 30)[0] - decoded(amber[2])), 0.02, x);
        }
        QVERIFY(disc.at(40, 30)[0] > 0.5);
    }

    void brightSurfacesDoNotBloom()
    {
        const auto lightening = [](const Image& source, const QString& lens, const QRect& area) {
            return levelsApart(Rig().render(source, lens).part(area),
                               Rig().render(source, lens + ",highlights=0").part(area));
        };
        // Sunlit slabs with dark joints, beside a deep shadow.
        const Image paving = paint({240, 160}, {3, 8}, [](int x, int y) {
            return x > 180 || x % 20 < 4 || y % 20 < 4 ? Rgba{0.2, 0.2, 0.2, 1} : Rgba{1, 0.97, 0.9, 1};
        });
        VERIFY_WITHIN(lightening(paving, "lens:radius=12", paving.rect()), 1, "paving");
        QCOMPARE_GT(lightening(paving, "lens:radius=12,bloom=all", paving.rect()), 50);

        const QRect face(180, 80, 90, 90);
        const Image sunlit = Rig().render(Image::fromQImage(astronaut()), "adjust:exposure=0.5");
        VERIFY_WITHIN(lightening(sunlit, "lens:radius=12", face), 1, "skin");
        QCOMPARE_GT(lightening(sunlit, "lens:radius=12,bloom=all", face), 20);

        const Image dusk = paint({60, 60}, {3, 8}, [](int, int) { return Rgba{0.2, 0.3, 0.6, 1}; });
        VERIFY_WITHIN(lightening(dusk, "lens:threshold=0", dusk.rect()), 0, "an even colour");
    }

    void smallLightsBloomFully()
    {
        const Image night = paint({200, 120}, {3, 8}, [](int x, int y) {
            return std::hypot(x - 50, y - 60) < 2.5 || x > 150 ? Rgba{1, 1, 1, 1} : Rgba{0.1, 0.1, 0.2, 1};
        });
        const auto discOf = [&](const QString& lens) {
            return decoded(colorAt(Rig().render(night, lens, 16), 60, 60)[0]) - decoded(0.1);
        };
        VERIFY_WITHIN(std::abs(discOf("lens:radius=20,highlights=0.5") / discOf("lens:radius=20,highlights=0") - 8),
                      0.3, "gain");
    }

    void cardsBlurAsIfEachWereWhole()
    {
        for (const double focus : {0.0, 0.5, 1.0}) {
            Grid expected = Grid::of(sceneSize, [](int, int) { return Rgba{}; });
            for (const Card& card : cards) {
                const Grid whole =
                    Grid::of(sceneSize, [&](int x, int y) { return card.area.contains(x, y) ? card.color : Rgba{}; });
                const Grid blurred =
                    BlurDefinition{.sigma = 8 * std::abs(card.distance - focus)}.mix(whole.premultiplied(true));
                expected = Grid::of(sceneSize, [&](int x, int y) {
                    Rgba over = blurred.at(x, y);
                    accumulate(over, expected.at(x, y), 1 - over[3]);
                    return over;
                });
            }
            const QString step = QString("blur:sigma=8,mask-mode=distance,focus=%1").arg(focus);
            const Grid result = Grid::of(Rig().render(sceneOfCards(), step + cardDistances, 16)).premultiplied(true);
            double worst = 0;
            for (int pixel = 0; pixel < std::ssize(result.values); ++pixel) {
                // Nothing in the picture tells how the edges of the middle card go on behind the nearest.
                if (std::abs(pixel % sceneSize.width() - 150) > 24)
                    worst = std::max(worst, levelsApart(result.values[pixel], expected.values[pixel]) / 255);
            }
            VERIFY_WITHIN(worst, 0.06, focus);
        }
    }

    void sharpSubjectGivesNoColourToWhatIsBehind()
    {
        const QRect subject(60, 40, 50, 50);
        const Image source = paint({180, 130}, {3, 8}, [&](int x, int y) {
            return subject.contains(x, y) ? Rgba{1, 1, 1, 1} : Rgba{0, 0, 0, 1};
        });
        for (const QString step : {"blur:sigma=12", "lens:radius=20", "lens:radius=20,blades=6"})
            VERIFY_WITHIN(
                levelsApart(
                    Rig().render(source, step + ",mask-mode=distance@rect:x=60,y=40,width=50,height=50,invert=true"),
                    source),
                1, step);
    }

    void automaticGrainMatchesThePicture()
    {
        for (const QString filter : {"blur:sigma=8", "lens:radius=12", "motion:sigma=15", "spin:sigma=10,x=0",
                                     "zoom:sigma=10,x=0", "path:sigma=15"}) {
            const Image result = Rig().render(noisyGrey({320, 240}, 5), filter + ",grain=auto");
            VERIFY_WITHIN(std::abs(deviation(result, {160, 60, 120, 120}) / 5 - 1), 0.2, filter);
        }
        const Image flat = paint({100, 80}, {3, 8}, [](int x, int) { return Rgba{0.5, x < 50 ? 0.2 : 0.7, 0.5, 1}; });
        VERIFY_WITHIN(levelsApart(Rig().render(flat, "blur:grain=auto"), Rig().render(flat, "blur")), 1, "no grain");
        VERIFY_WITHIN(
            std::abs(deviation(Rig().render(noisyGrey({200, 200}, 0.01), "blur:grain=6"), {0, 0, 200, 200}) - 6), 0.5,
            "levels");
    }

    void automaticGrainTellsTextureFromNoise()
    {
        // Grass under a clean sky, a wall, wood, and two pictures that are texture all over.
        for (const char* name : {"camera.png", "brick.png", "coffee.png", "gravel.png", "grass.png"})
            VERIFY_WITHIN(addedGrain(Image::fromQImage(skimagePhoto(name))), 1.2, name);
        for (const char* name : {"camera.png", "brick.png", "coffee.png"}) {
            for (const double levels : {3.0, 8.0})
                VERIFY_WITHIN(
                    std::abs(addedGrain(withNoise(Image::fromQImage(skimagePhoto(name)), levels)) / levels - 1), 0.2,
                    name);
        }
    }

    void automaticGrainTakesNoStripesForNoise()
    {
        for (const QPoint across : {QPoint(1, 0), {0, 1}, {1, 1}, {2, -1}}) {
            for (const int width : {2, 3, 7}) {
                const Image stripes = paint({200, 150}, {3, 8}, [&](int x, int y) {
                    return Rgba{0.3, 0.4 + (QPoint::dotProduct({x, y}, across) + 500) / width % 2 * 0.2, 0.6, 1};
                });
                VERIFY_WITHIN(addedGrain(stripes), 0.5,
                              QString("%1/%2, %3").arg(across.x()).arg(across.y()).arg(width));
            }
        }
    }

    void automaticGrainFindsWhatAJpegKeptOfIt()
    {
        const Image clean = Image::fromQImage(skimagePhoto("camera.png"));
        QBuffer jpeg;
        QVERIFY(withNoise(clean, 8).toQImage().save(&jpeg, "jpg", 75));
        const Image stored = Image::fromQImage(QImage::fromData(jpeg.data()));
        const QRect sky(350, 10, 100, 20);
        VERIFY_WITHIN(std::abs(addedGrain(stored) / deviation(stored, sky) - 1), 0.35, "jpeg");
    }

    void automaticGrainTakesAnySize()
    {
        for (const QSize size : {QSize(1, 1), QSize(5, 3), QSize(9, 16'000), QSize(16'000, 9)}) {
            const Image flat = paint(size, {3, 8}, [](int, int) { return Rgba{0.4, 0.4, 0.4, 1}; });
            VERIFY_WITHIN(addedGrain(flat), 0.01, size.width());
        }
        VERIFY_WITHIN(std::abs(addedGrain(noisyGrey({16'000, 16}, 5)) - 5), 1, "a long strip");
    }

    void smoothCanKeepTexture()
    {
        const Image skin = noisyGrey({120, 120}, 4);
        QVERIFY(deviation(Rig().render(skin, "smooth:texture=0"), skin.rect()) < 1);
        VERIFY_WITHIN(std::abs(deviation(Rig().render(skin, "smooth:texture=0.5"), skin.rect()) - 2), 0.4, "texture");
    }
};

QTEST_MAIN_WRAPPER(OpticsTest, const QGuiApplication application(argc, argv);)
#include "optics_test.moc"
