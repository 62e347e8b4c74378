#include "engine_support/reference.h"
#include "engine_support/rig.h"
#include "filters/parameters/curve.h"

#include <QGuiApplication>
#include <QTest>

using namespace sfumato;
using namespace sfumato::test;

namespace {

Grid gaussian(const Grid& grid, double sigma, const QString& edge = "clamp")
{
    return BlurDefinition{.sigma = sigma, .edge = edge}.mix(grid);
}

/// Colours averaged as far as they are opaque.
Grid visibleMean(const Grid& straight, double sigma)
{
    return gaussian(straight.premultiplied(false), sigma).straight(false);
}

double brightness(const Rgba& color)
{
    return 0.2126 * color[0] + 0.7152 * color[1] + 0.0722 * color[2];
}

/// Waves a dozen pixels long, for filters whose reference interpolates in another way.
Image waves(QSize size)
{
    return paint(size, {3, 16}, [](int x, int y) {
        return Rgba{0.6 + 0.3 * std::sin(x / 7.0), 0.6 + 0.3 * std::sin(y / 6.0), 0.6 + 0.3 * std::sin((x - y) / 9.0),
                    1};
    });
}

} // namespace

class FiltersTest : public QObject {
    Q_OBJECT

    Image m_source = hardPicture({96, 72}, {4, 16});
    Grid m_in = Grid::of(m_source);

    void verify(const QString& step, const Grid& expected, double levels = 0.25)
    {
        VERIFY_WITHIN(levelsApart(Rig().render(m_source, step, 16), expected), levels, step);
    }

private slots:
    void initTestCase_data() { Rig::addBackendRows(true); }

    void motionAlongAnAxisIsTheGaussian()
    {
        verify("motion:sigma=7,angle=180", BlurDefinition{.sigma = 7, .sigmaY = 0}.applyTo(m_source));
        verify("motion:sigma=7,angle=-90", BlurDefinition{.sigma = 0, .sigmaY = 7}.applyTo(m_source));
    }

    void motionIsALineIntegral()
    {
        const Image source = waves({130, 130});
        const Grid in = Grid::of(source).premultiplied(true);
        const QRect inside(45, 45, 40, 40);
        for (const double angle : {10.0, 15.0, 45.0, 63.0, 110.0, -28.0}) {
            const Grid expected = Grid::of(inside.size(), [&](int x, int y) {
                Rgba sum{};
                for (int step = -40; step <= 40; ++step) {
                    accumulate(sum,
                               in.between(45 + x + step * std::cos(angle * M_PI / 180),
                                          45 + y + step * std::sin(angle * M_PI / 180)),
                               std::exp(-step * step / 200.0) / std::sqrt(200 * M_PI));
                }
                return sum;
            });
            const Image result = Rig().render(source, QString("motion:sigma=10,angle=%1").arg(angle), 16);
            VERIFY_WITHIN(levelsApart(result.part(inside), expected.straight(true)), 0.5, angle);
        }
    }

    void motionHoldsAtTheFarEndOfATallPicture()
    {
        const Image stripes = paint({24, 40'000}, {1, 8}, [](int x, int) { return Rgba{x < 12 ? 0.0 : 1.0}; });
        const Image result = Rig().render(stripes, "motion:sigma=6,angle=15");
        VERIFY_WITHIN(levelsApart(result.part({0, 39'900, 24, 8}), result.part({0, 100, 24, 8})), 3, "rows");
    }

    void lensIsTheMeanOfADiscOfBoostedLight()
    {
        constexpr double bend = 1 - 1.0 / 8;
        const Grid boosted =
            m_in.withColors([](double value, int, int, int) { return decoded(value) / (1 - bend * decoded(value)); })
                .premultiplied(false);
        const Grid mean = Grid::of(m_in.size, [&](int x, int y) {
            Rgba sum{};
            double total = 0;
            for (int i = 0; i < 21 * 21; ++i) {
                const double weight = std::erfc((std::hypot(i % 21 - 10, i / 21 - 10) - 6) * std::sqrt(2));
                accumulate(sum, boosted.at(x + i % 21 - 10, y + i / 21 - 10), weight);
                total += weight;
            }
            Rgba scaled{};
            accumulate(scaled, sum, 1 / total);
            return scaled;
        });
        verify("lens:radius=6,highlights=0.5,threshold=0,keep-hue=false,bloom=all,soft-disc=true",
               mean.straight(false).withColors(
                   [](double value, int, int, int) { return encoded(value / (1 + bend * value)); }),
               2);
    }

    void wideLensTurnsALightIntoAnEvenDisc()
    {
        const Image light =
            paint({161, 161}, {1, 16}, [](int x, int y) { return Rgba{std::hypot(x - 80, y - 80) < 3 ? 1.0 : 0.0}; });
        const Grid result = Grid::of(Rig().render(light, "lens:radius=50,highlights=0", 16));
        const double level = 25 / (M_PI * 50 * 50);
        for (int i = 0; i < 161 * 161; ++i) {
            const double distance = std::hypot(i % 161 - 80, i / 161 - 80);
            if (std::abs(distance - 50) > 15)
                VERIFY_WITHIN(std::abs(decoded(result.values[i][0]) / level - (distance < 50 ? 1 : 0)), 0.02, distance);
        }
        VERIFY_WITHIN(std::abs(decoded(result.at(130, 80)[0]) / level - 0.5), 0.05, "rim");
    }

    void smoothIsTheGuidedFilter()
    {
        const Grid mean = visibleMean(m_in, 3);
        const Grid square = visibleMean(m_in.withColors([](double value, int, int, int) { return value * value; }), 3);
        const Grid slope = m_in.withColors([&](double, int c, int x, int y) {
            const double variance = square.at(x, y)[c] - std::pow(mean.at(x, y)[c], 2);
            return variance / (variance + std::pow(40.0 / 255, 2));
        });
        const Grid a = visibleMean(slope, 3);
        const Grid b = visibleMean(
            slope.withColors([&](double value, int c, int x, int y) { return (1 - value) * mean.at(x, y)[c]; }), 3);
        verify("smooth:radius=6,threshold=40,texture=0", m_in.withColors([&](double value, int c, int x, int y) {
            return a.at(x, y)[c] * value + b.at(x, y)[c];
        }));
    }

    void sharpenAddsDetailAboveTheThreshold()
    {
        const Grid mean = visibleMean(m_in, 2);
        verify("sharpen:sigma=2,amount=1.5,threshold=10", m_in.withColors([&](double value, int c, int x, int y) {
            const double detail = value - mean.at(x, y)[c];
            return value + 1.5 * std::copysign(std::max(std::abs(detail) - 10.0 / 255, 0.0), detail);
        }));
    }

    void highPassIsDetailAroundMidGrey()
    {
        const Grid mean = visibleMean(m_in, 6);
        verify("high-pass:sigma=6", m_in.withColors([&](double value, int c, int x, int y) {
            return value - mean.at(x, y)[c] + 128.0 / 255;
        }));
    }

    void glowAddsBlurredHighlights()
    {
        const Grid in = m_in.premultiplied(true);
        const double threshold = decoded(0.7);
        const Grid halo = gaussian(in.withColors([&](double value, int, int x, int y) {
            return std::max(value - threshold * in.at(x, y)[3], 0.0) / (1 - threshold);
        }),
                                   5);
        verify("glow:sigma=5,threshold=0.7,strength=1", Grid::of(in.size, [&](int x, int y) {
                                                            const Rgba& light = halo.at(x, y);
                                                            Rgba value = in.at(x, y);
                                                            value[3] += (1 - value[3]) *
                                                                        std::max({light[0], light[1], light[2]});
                                                            for (int c = 0; c < 3; ++c)
                                                                value[c] += light[c];
                                                            return value;
                                                        }).straight(true));
    }

    void shadowLiesBehindAndCanGrowTheCanvas()
    {
        const Grid in = m_in.premultiplied(false);
        const auto inside = [&](int x, int y) {
            return QRect(QPoint(), in.size).contains(x, y) ? in.at(x, y) : Rgba{};
        };
        const Grid cast =
            gaussian(Grid::of(in.size + QSize(80, 80), [&](int x, int y) { return inside(x - 40, y - 40); }), 4);
        for (const QRect& canvas : {QRect(QPoint(), in.size), QRect(-17, -3, 96 + 17 + 7, 72 + 3 + 21)}) {
            verify(QString("shadow:sigma=4,x=-5,y=9,color=#ff3300,strength=0.8,grow=%1")
                       .arg(canvas.x() < 0 ? "true" : "false"),
                   Grid::of(canvas.size(), [&](int x, int y) {
                       Rgba value = inside(x + canvas.x(), y + canvas.y());
                       accumulate(value, {1, 0.2, 0, 1},
                                  0.8 * (1 - value[3]) * cast.at(x + canvas.x() + 45, y + canvas.y() + 31)[3]);
                       return value;
                   }).straight(false));
        }
    }

    void frostBlursSaturatesAndTints()
    {
        const Grid mean = visibleMean(m_in, 5);
        verify("frost:sigma=5,tint=#0033ff,tint-amount=0.25,saturation=2,grain=0",
               mean.withColors([&](double value, int c, int x, int y) {
                   return 0.75 * std::clamp(2 * value - brightness(mean.at(x, y)), 0.0, 1.0) +
                          0.25 * Rgba{0, 0.2, 1}[c];
               }));
    }

    void frostGrainIsEvenAndFollowsItsSeed()
    {
        const Image grey = paint({128, 128}, {1, 16}, [](int, int) { return Rgba{0.5}; });
        const auto grain = [&](int seed) {
            return Rig().render(grey, QString("frost:tint-amount=0,grain=1,seed=%1").arg(seed), 16);
        };
        QVERIFY(identical(grain(5), grain(5)));
        const Grid first = Grid::of(grain(5));
        const Grid second = Grid::of(grain(6));
        const auto covariance = [&](const Grid& other, int dx, int dy) {
            double sum = 0;
            for (int i = 0; i < 127 * 127; ++i)
                sum += (first.at(i % 127, i / 127)[0] - 0.5) * (other.at(i % 127 + dx, i / 127 + dy)[0] - 0.5);
            return sum / (127 * 127) / (0.25 * 0.25 / 12);
        };
        VERIFY_WITHIN(std::abs(covariance(first, 0, 0) - 1), 0.04, "variance");
        for (const double unrelated : {covariance(first, 1, 0), covariance(first, 0, 1), covariance(second, 0, 0)})
            VERIFY_WITHIN(std::abs(unrelated), 0.04, "correlation");
    }

    void adjustActsOnLightAndThenOnContrast()
    {
        const Grid lit = m_in.withColors(
            [](double value, int c, int, int) { return decoded(value) * std::exp2(-0.5 + 0.2 * (1 - c)); });
        verify("adjust:exposure=-0.5,temperature=0.4,saturation=1.5,contrast=0.3",
               lit.withColors([&](double value, int, int x, int y) {
                   return 0.5 + std::exp2(0.3) *
                                    (encoded(std::clamp(1.5 * value - 0.5 * brightness(lit.at(x, y)), 0.0, 1.0)) - 0.5);
               }));
        verify("adjust", m_in, 0.01);
    }

    void curvesApplyTheChannelAndThenTheMaster()
    {
        verify("curves:master=0/1 1/0,red=0.2/0 0.6/1", m_in.withColors([](double value, int c, int, int) {
            return 1 - (c == 0 ? std::clamp((value - 0.2) / 0.4, 0.0, 1.0) : value);
        }));
        const CurvePoints points{{0, 0}, {0.1, 0.7}, {0.2, 0.72}, {1, 1}};
        for (const QPointF& point : points)
            QCOMPARE(curveAt(points, point.x()), point.y());
        for (int i = 0; i < 1000; ++i)
            QVERIFY(curveAt(points, i / 1000.0) <= curveAt(points, (i + 1) / 1000.0));
    }

    void backEndsAndTilesAgreeOnEveryFilter()
    {
        const Image source = hardPicture({190, 150});
        const QStringList steps{"motion:angle=30",
                                "motion:sigma=25,angle=-70",
                                "motion:sigma=40,angle=15",
                                "lens:radius=20",
                                "lens:mask-mode=depth",
                                "smooth",
                                "sharpen",
                                "high-pass",
                                "glow",
                                "shadow:x=2.5,grow=true",
                                "frost",
                                "adjust:contrast=0.4",
                                "curves:master=0/0 0.3/0.6 1/1",
                                "redact",
                                "redact:style=mosaic"};
        for (const QString& step : steps) {
            const QString masked = step + "@ellipse:x=-20,y=-20,width=180,height=150,feather=40";
            VERIFY_WITHIN(levelsApart(Rig(128).render(source, masked), Rig::cpu().render(source, masked)), 2, step);
        }
    }
};

QTEST_MAIN_WRAPPER(FiltersTest, const QGuiApplication application(argc, argv);)
#include "filters_test.moc"
