#include "core/error.h"
#include "mask/subject/select_subject.h"
#include "support/pictures.h"

#include <QTest>

using namespace sfumato;

namespace {

constexpr QSize size(900, 600);

bool inFlower(int x, int y)
{
    return std::hypot(x - 450, y - 300) < 190 + 45 * std::sin(5 * std::atan2(y - 300, x - 450));
}

double speckle(int x, int y)
{
    return double(qHashMulti(0, x / 3, y / 3) % 256) / 255;
}

/// A shaded, two-coloured flower on a striped ground that is as bright and as rough as the flower.
Image composite(PixelFormat format = {3, 8})
{
    return test::paint(size, format, [](int x, int y) {
        const double light = 0.5 + 0.3 * x / size.width() + 0.2 * speckle(x, y);
        if (inFlower(x, y))
            return y < 280 ? test::Rgba{light, 0.5 * light, 0.3, 1} : test::Rgba{0.8 * light, 0.3, 0.6 * light, 1};
        return test::Rgba{(x + y) / 40 % 2 == 0 ? 0.6 * light : 0.3, 0.7 * light, 0.4 * light, 1};
    });
}

Stroke hint(QPointF from, QPointF to, bool background = false)
{
    return {{{from}, {to}}, 20, 1, background};
}

/// Intersection over union.
double overlap(const MaskPicture& found, const std::function<bool(int, int)>& truth)
{
    const Image pixels = found.pixels();
    double both = 0;
    double either = 0;
    for (int y = 0; y < size.height(); ++y) {
        for (int x = 0; x < size.width(); ++x) {
            both += pixels.sample(x, y, 0) > 127 && truth(x, y) ? 1 : 0;
            either += pixels.sample(x, y, 0) > 127 || truth(x, y) ? 1 : 0;
        }
    }
    return both / either;
}

} // namespace

class SubjectTest : public QObject {
    Q_OBJECT

private slots:
    void fewStrokesFindAKnownSubject()
    {
        const StrokeList hints = StrokeList()
                                     .with(hint({400, 200}, {500, 400}))
                                     .with(hint({60, 50}, {80, 550}, true))
                                     .with(hint({850, 50}, {820, 550}, true));
        for (const PixelFormat format : {PixelFormat{3, 8}, PixelFormat{4, 16}}) {
            const double found = overlap(selectSubject(composite(format), hints), inFlower);
            QVERIFY2(found > 0.985, qPrintable(QString::number(found)));
        }
    }

    void oneStrokeIsEnoughAndMoreRefine()
    {
        const StrokeList first = StrokeList().with(hint({400, 200}, {500, 400}));
        QVERIFY(overlap(selectSubject(composite(), first), inFlower) > 0.985);
        const StrokeList refined =
            first.with({{{{380, 370}}, {{520, 370}}}, 170, 1, true}).with(hint({60, 50}, {80, 550}, true));
        QVERIFY(overlap(selectSubject(composite(), refined), [](int x, int y) { return inFlower(x, y) && y < 280; }) >
                0.95);
    }

    void edgeIsSoftAndTheRestIsSolid()
    {
        const Image disc = test::paint(size, {1, 8}, [](int x, int y) {
            return test::Rgba{0.2 + 0.6 * std::clamp((200 - std::hypot(x - 450, y - 300)) / 6, 0.0, 1.0)};
        });
        const Image found = selectSubject(disc, StrokeList().with(hint({400, 300}, {500, 300}))).pixels();
        int soft = 0;
        for (int x = 0; x < 450; ++x) {
            const int value = found.sample(x, 300, 0);
            QVERIFY(x > 245 || value == 0);
            QVERIFY(x < 261 || value == 255);
            soft += value > 0 && value < 255 ? 1 : 0;
        }
        QVERIFY(soft >= 2);
    }

    void nothingIsFoundWithoutAStrokeOnTheSubject()
    {
        for (const Stroke& stroke : {hint({10, 10}, {50, 50}, true), hint({-500, -500}, {-400, -500})})
            QCOMPARE(selectSubject(composite(), StrokeList().with(stroke)).pixels().sample(0, 0, 0), 0);
    }

    void tinyAndThinPicturesWork()
    {
        for (const QSize thin : {QSize(1, 1), QSize(2, 1), QSize(1, 700), QSize(5000, 2)}) {
            const Image flat = test::paint(thin, {}, [](int, int) { return test::Rgba{1, 1, 1, 1}; });
            const StrokeList hints = StrokeList().with({{{{0, 0}}}, 200});
            QCOMPARE(selectSubject(flat, hints).pixels().sample(0, 0, 0), 255);
        }
    }

    void canBeCancelled()
    {
        std::stop_source stop;
        stop.request_stop();
        QVERIFY_THROWS_EXCEPTION(
            Cancelled, selectSubject(composite(), StrokeList().with(hint({400, 300}, {500, 300})), stop.get_token()));
    }
};

QTEST_APPLESS_MAIN(SubjectTest)
#include "subject_test.moc"
