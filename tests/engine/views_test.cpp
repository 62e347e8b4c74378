#include "engine_support/reference.h"
#include "engine_support/rig.h"
#include "recipe/geometry.h"

#include <QGuiApplication>
#include <QTest>

using namespace sfumato;
using namespace sfumato::test;

namespace {

/// Averages areas in linear light.
Grid scaledDown(const Image& image, QSize size)
{
    const Grid in = Grid::of(image).premultiplied(true);
    const double sx = 1.0 * image.width() / size.width();
    const double sy = 1.0 * image.height() / size.height();
    const auto overlap = [](int pixel, int cell, double scale) {
        return std::min(pixel + 1.0, (cell + 1) * scale) - std::max<double>(pixel, cell * scale);
    };
    return Grid::of(size,
                    [&](int x, int y) {
                        Rgba sum{};
                        for (int row = static_cast<int>(y * sy); row < (y + 1) * sy; ++row) {
                            for (int column = static_cast<int>(x * sx); column < (x + 1) * sx; ++column)
                                accumulate(sum, in.at(column, row),
                                           overlap(column, x, sx) * overlap(row, y, sy) / (sx * sy));
                        }
                        return sum;
                    })
        .straight(true);
}

} // namespace

/// What the canvas relies on: regions, drafts, the cache and cancellation.
class ViewsTest : public QObject {
    Q_OBJECT

    Picture m_picture = Picture::finished(hardPicture({420, 300}));

    [[nodiscard]] ViewRequest fullView(const QString& steps) const
    {
        return {m_picture, recipeOf(steps), m_picture.size(), {QPoint(), m_picture.size()}};
    }

private slots:
    void initTestCase_data() { Rig::addBackendRows(); }

    void viewIsTheExportScaledDown()
    {
        Recipe recipe = recipeOf("blur:sigma=3@ellipse:x=50,y=20,width=300,height=200+sharpen+shadow:grow=true");
        for (const Framing& framing : {Framing(), Framing{QRect(-20, 30, 333, 250), 1, true, false, QSize(200, 400)}}) {
            recipe.framing = framing;
            const Image exported = Rig().render(ImageRequest{m_picture, recipe});
            for (const double zoom : {1.0, 0.73, 0.21}) {
                const QSize size = exported.size() * zoom;
                const QRect region = QRect(QPoint(), size).adjusted(5, 9, -3, -4);
                const Grid whole = scaledDown(exported, size);
                const Grid expected = Grid::of(region.size(), [&](int x, int y) { return whole.at(x + 5, y + 9); });
                VERIFY_WITHIN(levelsApart(Rig().render(ViewRequest{m_picture, recipe, size, region}), expected), 2,
                              zoom);
                QCOMPARE(Rig().render(ViewRequest{m_picture, recipe, size, region, true}).size(), region.size());
            }
        }
    }

    void draftIsCloseAndReadsTheSourceOnce()
    {
        Rig rig;
        ViewRequest view{m_picture, recipeOf("blur:sigma=20,edge=mirror"), {140, 100}, {0, 0, 140, 100}, true};
        rig.render(view);
        rig.takeWork();
        view.recipe = recipeOf("blur:sigma=30,edge=mirror");
        const Image draft = rig.render(view);
        QCOMPARE(rig.takeWork().sourcePixels, 0);
        view.draft = false;
        VERIFY_WITHIN(levelsApart(draft, rig.render(view)), 2, "draft");
    }

    void regionReadsOnlyItsSurroundings()
    {
        Rig rig;
        ViewRequest view = fullView("blur:sigma=2");
        view.region = {200, 100, 20, 20};
        rig.render(view);
        // The radius is 8, and a back end that keeps the source rounds out to 16 pixels.
        QVERIFY(rig.takeWork().sourcePixels <= 48 * 48);
    }

    void editingTheTopStepLeavesThoseBelow()
    {
        Rig rig;
        rig.render(fullView("smooth+lens+blur:sigma=2"));
        const Rig::Work first = rig.takeWork();
        const Image edited = rig.render(fullView("smooth+lens+blur:sigma=3"));
        const Rig::Work second = rig.takeWork();
        QCOMPARE(second.sourcePixels, 0);
        QVERIFY(second.pixels < first.pixels / 5);
        QVERIFY(identical(edited, Rig().render(fullView("smooth+lens+blur:sigma=3"))));
    }

    void draggingAMiddleStepLeavesThoseBelow()
    {
        Rig rig;
        for (const int sigma : {1, 2, 3}) {
            rig.takeWork();
            rig.render(fullView(QString("glow+blur:sigma=%1+sharpen+adjust:exposure=1").arg(sigma)));
        }
        QCOMPARE(rig.takeWork().sourcePixels, 0);
    }

    void cacheKeepsToItsBudgetAndStaysRight()
    {
        constexpr qint64 budget = 9'000'000;
        Rig rig(0, budget);
        for (int sigma = 10; sigma < 20; ++sigma) {
            ViewRequest view = fullView(QString("adjust:exposure=%1+blur:sigma=%2@rect:x=%2,y=9,width=300,height=99")
                                            .arg(sigma % 7 / 4.0)
                                            .arg(sigma));
            view.region = QRect(sigma * 7 % 50, sigma * 13 % 40, 350, 250);
            VERIFY_WITHIN(levelsApart(rig.render(view), Rig(0, 0).render(view)), 1.001, sigma);
            QVERIFY(rig.cachedBytes() > 0 && rig.cachedBytes() <= budget);
        }
    }

    void workGrowsInProportionToTheStack()
    {
        const Image source = hardPicture({700, 600}, {1, 8});
        const auto work = [&](int steps) {
            Rig rig(0, 4'000'000);
            rig.render(source, QString("blur:sigma=3+").repeated(steps));
            return static_cast<double>(rig.takeWork().pixels) / steps;
        };
        QVERIFY(work(64) < 1.5 * work(8));
    }

    void renderCanBeCancelled()
    {
        const std::stop_source source;
        const auto stopAtOnce = [&](double) { source.request_stop(); };
        QVERIFY_THROWS_EXCEPTION(
            Cancelled, Rig(64).render(ImageRequest{m_picture, recipeOf("blur")}, {source.get_token(), stopAtOnce}));
        QVERIFY_THROWS_EXCEPTION(Cancelled, Rig().render(fullView("blur"), source.get_token()));
    }
};

QTEST_MAIN_WRAPPER(ViewsTest, const QGuiApplication application(argc, argv);)
#include "views_test.moc"
