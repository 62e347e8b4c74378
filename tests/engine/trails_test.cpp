#include "engine_support/reference.h"
#include "engine_support/rig.h"

#include <QGuiApplication>
#include <QTest>
#include <QtMath>

using namespace sfumato;
using namespace sfumato::test;

namespace {

Image softPicture(QSize size)
{
    return Rig::cpu().render(hardPicture(size, {3, 8}), "blur:sigma=2.5", 16);
}

/// The largest error, in levels, among pixels whose trail stays inside the picture.
double errorAlong(const Image& source, const Image& result, const std::function<QPointF(QPointF, double t)>& path)
{
    const Grid linear = Grid::of(source).premultiplied(true);
    const QRectF inside(0.5, 0.5, source.width() - 1, source.height() - 1);
    double worst = 0;
    int compared = 0;
    for (int y = 0; y < source.height(); y += 3) {
        for (int x = 0; x < source.width(); x += 3) {
            Rgba sum{};
            bool staysInside = true;
            for (int tap = -200; tap <= 200; ++tap) {
                const QPointF at = path({x + 0.5, y + 0.5}, tap / 50.0);
                staysInside &= inside.contains(at);
                accumulate(sum, linear.between(at.x() - 0.5, at.y() - 0.5), std::exp(-tap * tap / 5000.0));
            }
            const Rgba mean{encoded(sum[0] / sum[3]), encoded(sum[1] / sum[3]), encoded(sum[2] / sum[3]), 1};
            worst = std::max(worst, staysInside ? levelsApart(colorAt(result, x, y), mean) : 0);
            compared += staysInside;
        }
    }
    return compared > 50 ? worst : qInf();
}

} // namespace

class TrailsTest : public QObject {
    Q_OBJECT

private slots:
    void initTestCase_data() { Rig::addBackendRows(); }

    void motionLeavesAnUnbrokenTrail()
    {
        constexpr int side = 101;
        const Image light =
            paint({side, side}, {1, 16}, [](int x, int y) { return Rgba{x == side / 2 && y == side / 2 ? 1.0 : 0.0}; });
        Rig rig;
        for (int angle = -90; angle < 90; ++angle) {
            const Grid trail = Grid::of(rig.render(light, QString("motion:sigma=12,angle=%1").arg(angle), 16));
            const bool isSteep = std::abs(angle) > 45;
            const double sigma =
                12 * std::abs(isSteep ? std::sin(qDegreesToRadians(angle)) : std::cos(qDegreesToRadians(angle)));
            for (int along = 0; along < side; ++along) {
                double line = 0;
                for (int across = 0; across < side; ++across)
                    line += decoded((isSteep ? trail.at(across, along) : trail.at(along, across))[0]);
                const double bell = std::exp(-std::pow((along - 50) / sigma, 2) / 2);
                VERIFY_WITHIN(std::abs(line * sigma * std::sqrt(2 * M_PI) - bell), 0.03, angle);
            }
        }
    }

    void spinFollowsItsRings()
    {
        const Image source = softPicture({240, 180});
        for (const auto& [sigma, aspect, tilt] : {std::tuple{0.5, 1.0, 0.0}, {6, 1, 0}, {60, 1, 0}, {10, 0.5, 30}}) {
            const QString step =
                QString("spin:sigma=%1,x=110,y=95,aspect=%2,angle=%3").arg(sigma).arg(aspect).arg(tilt);
            const QTransform ring = QTransform::fromTranslate(110, 95).rotate(tilt).scale(1, aspect);
            const auto path = [ring, toRing = ring.inverted(), degrees = sigma](QPointF point, double t) {
                return ring.map(QTransform().rotate(t * degrees).map(toRing.map(point)));
            };
            VERIFY_WITHIN(errorAlong(source, Rig().render(source, step, 16), path), 3, step);
        }
    }

    void zoomFollowsItsRays()
    {
        const Image source = softPicture({240, 180});
        for (const double sigma : {0.5, 4.0, 20.0}) {
            const auto path = [=](QPointF point, double t) {
                return QPointF(120, 90) + (point - QPointF(120, 90)) * std::exp(t * sigma / 100);
            };
            VERIFY_WITHIN(errorAlong(source, Rig().render(source, QString("zoom:sigma=%1").arg(sigma), 16), path), 3,
                          sigma);
        }
    }

    void straightPathIsMotion()
    {
        const Image source = softPicture({200, 160});
        const auto path = [](QPointF point, double t) { return point + QPointF(0.8, 0.6) * 6 * t; };
        VERIFY_WITHIN(errorAlong(source, Rig().render(source, "path:sigma=6,points=20/20 180/140", 16), path), 3,
                      "path");
    }

    void lightOnAPathRunsAlongItsBend()
    {
        const Image light = paint({301, 201}, {1, 16},
                                  [](int x, int y) { return Rgba{std::hypot(x - 150, y - 50) < 2.5 ? 1.0 : 0.0}; });
        const Image trail = Rig().render(light, "path:sigma=40,points=30/170 150/50 270/170", 16);
        for (const int x : {100, 200}) {
            int brightest = 0;
            for (int y = 0; y < trail.height(); ++y)
                brightest = trail.sample(x, y, 0) > trail.sample(x, brightest, 0) ? y : brightest;
            QVERIFY2(brightest > 62 && brightest < 90, qPrintable(QString::number(brightest)));
        }
    }

    void isolatedSubjectLeavesNoTrail()
    {
        const QRect subject(70, 30, 30, 40);
        const Image source = paint({160, 100}, {3, 8}, [&](int x, int y) {
            return subject.contains(x, y) ? Rgba{1, 0, 0, 1} : Rgba{0, 0, 1, 1};
        });
        for (const QString step :
             {"motion:sigma=15,angle=20,mask-mode=isolate", "spin:sigma=20,x=20", "zoom:sigma=15,x=20", "path"})
            VERIFY_WITHIN(
                levelsApart(Rig().render(source, step + "@rect:x=70,y=30,width=30,height=40,invert=true"), source), 1,
                step);
        QVERIFY(levelsApart(
                    Rig().render(source, "motion:sigma=15,mask-mode=mix@rect:x=70,y=30,width=30,height=40,invert=true"),
                    source) > 100);
    }

    void workStaysAboutFlatAsTrailsGrow()
    {
        const Image source = hardPicture({600, 400}, {3, 8});
        const auto work = [&](const QString& step) {
            Rig rig;
            rig.render(source, step);
            return double(rig.takeWork().pixels);
        };
        for (const QString filter : {"spin:sigma=", "zoom:sigma=", "lens:blades=6,radius="})
            VERIFY_WITHIN(work(filter + "80") / work(filter + "8"), 2, filter);
    }
};

QTEST_MAIN_WRAPPER(TrailsTest, const QGuiApplication application(argc, argv);)
#include "trails_test.moc"
