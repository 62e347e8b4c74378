#include "mask/mask_raster.h"
#include "recipe/random_recipe.h"
#include "recipe/step_text.h"
#include "support/pictures.h"

#include <QPainterPath>
#include <QRandomGenerator>
#include <QTest>

#include <numbers>
#include <numeric>

using namespace sfumato;

namespace {

constexpr QSize source(600, 200);

struct Drawn {
    explicit Drawn(const Raster& raster, const QRect& where = {{}, source})
        : area(where), values(size_t(where.width()) * where.height(), -1)
    {
        raster.draw(area, values.data(), area.width());
    }
    explicit Drawn(const QList<Shape>& shapes) : Drawn(*rasterize({shapes}, source, {1, 1})) {}

    [[nodiscard]] float at(int x, int y) const { return values[size_t(y - area.y()) * area.width() + x - area.x()]; }
    [[nodiscard]] double sum() const { return std::accumulate(values.begin(), values.end(), 0.0); }
    [[nodiscard]] int count(float value) const { return int(std::ranges::count(values, value)); }

    QRect area;
    std::vector<float> values;
};

Shape shape(const QString& text)
{
    return parseShape(text, {});
}

Shape brush(const QList<Stroke>& strokes)
{
    Shape painted = Shape::of("brush");
    for (const Stroke& stroke : strokes)
        painted.strokes = painted.strokes.with(stroke);
    return painted;
}

Shape lasso(const QPolygonF& outline)
{
    Shape drawn = Shape::of("lasso");
    drawn.outline = outline;
    return drawn;
}

Shape picture(QSize size, PixelFormat format, const std::function<test::Rgba(int, int)>& color)
{
    return parseShape("image:path=any", [&](const QString&) { return test::paint(size, format, color); });
}

test::Rgba leftHalf(int x, int)
{
    return {x < 300 ? 1.0 : 0.0, 0, 0, 1};
}

QList<Shape> oneOfEach()
{
    return {shape("rect:x=40.3,y=30,width=420,height=90.5,angle=10"),
            shape("ellipse:x=20,y=10,width=550,height=170,angle=-5"),
            shape("ellipse:x=100,y=100,width=300,height=0.4,angle=3"),
            shape("gradient:x1=280,y1=60,x2=330,y2=120"),
            shape("band:x=300,y=100,width=70,angle=4"),
            picture({211, 397}, {1, 16}, [](int x, int y) { return test::Rgba{x > 150 ? 1 : y / 40 % 3 / 2.0}; }),
            lasso({{{10, 10}, {590, 20}, {560, 190}, {30, 150}, {200, 5}}}),
            brush({{{{{30, 30}, 0.2}, {{500, 150}}}, 60, 0.3},
                   {{{{140, 100}}}, 340, 1},
                   {{{{90, 0}}, {{400, 90}}}, 25, 1, true}})};
}

} // namespace

class RasterTest : public QObject {
    Q_OBJECT

private slots:
    void rectOnWholePixelsIsExact()
    {
        for (const auto* text : {"rect:x=251,y=13,width=40,height=20", "rect:x=261,y=3,width=20,height=40,angle=90"}) {
            const Drawn drawn({shape(text)});
            QCOMPARE(drawn.count(1), 800);
            QCOMPARE(drawn.count(0), 600 * 200 - 800);
            QCOMPARE(drawn.at(251, 13), 1);
            QCOMPARE(drawn.at(290, 32), 1);
        }
    }

    void edgesHoldTheCoveredArea()
    {
        QCOMPARE(Drawn({shape("rect:x=10.25,y=10.5,width=40,height=20")}).at(10, 10), 0.375F);
        QVERIFY(std::abs(Drawn({shape("rect:x=200,y=60,width=100,height=70,angle=33")}).sum() - 7000) < 2);
        const double ellipse = Drawn({shape("ellipse:x=200,y=60,width=160,height=70,angle=33")}).sum();
        QVERIFY(std::abs(ellipse - std::numbers::pi * 80 * 35) < 2);
        const double stroke = Drawn({brush({{{{{100, 100}}, {{400, 100}}}, 40}})}).sum();
        QVERIFY(std::abs(stroke - (300 * 40 + std::numbers::pi * 400)) < 2);
    }

    void featherFallsOutwards()
    {
        for (Shape soft :
             {shape("rect:x=100,y=50,width=100,height=101"), shape("ellipse:x=100,y=50,width=100,height=101"),
              lasso(QRectF(100, 50, 100, 101)), brush({{{{{150, 100.5}}}, 100}})}) {
            soft.arguments.set("feather", 41.0);
            const Drawn drawn({soft});
            QCOMPARE(drawn.at(198, 100), 1);
            QVERIFY(std::abs(drawn.at(220, 100) - 0.5) < 0.02);
            QCOMPARE(drawn.at(242, 100), 0);
        }
    }

    void gradientIsLinear()
    {
        const Drawn drawn({shape("gradient:x1=500,x2=100")});
        for (int x = 0; x < 600; ++x)
            QVERIFY(std::abs(drawn.at(x, 77) - std::clamp((499.5 - x) / 400, 0.0, 1.0)) < 1e-6);
    }

    void bandLeavesItsStripSharp()
    {
        QCOMPARE(Drawn({shape("band:y=100,width=40")}).count(0), 600 * 40);
        QCOMPARE(Drawn({shape("band:y=100,width=40")}).count(1), 600 * 160);
        const Drawn soft({shape("band:x=300,width=40,angle=90,feather=21")});
        QCOMPARE(soft.count(0), 200 * 40);
        QCOMPARE(soft.at(330, 5), 0.5F);
        QCOMPARE(soft.at(341, 5), 1);
        QCOMPARE(Drawn({shape("band:width=10,angle=45")}).at(150, 150), 0);
    }

    void pictureGivesStoredGreyTimesAlpha()
    {
        const Drawn deep({picture(source, {1, 16}, [](int x, int) { return test::Rgba{x / 65535.0}; })});
        for (int x = 0; x < 600; ++x)
            QCOMPARE(deep.at(x, 9), float(x / 65535.0));
        const Drawn flat({picture({1, 1}, {4, 8}, [](int, int) { return test::Rgba{0.4, 0.4, 0.4, 0.2}; })});
        QVERIFY(std::abs(flat.at(599, 199) - 0.08) < 1e-5);
        QCOMPARE(Drawn({picture({1800, 400}, {1, 8}, leftHalf)}).count(1), 100 * 200);
        QCOMPARE(Drawn({picture({1800, 400}, {1, 8}, leftHalf)}).count(0), 500 * 200);
    }

    void pictureIsFeatheredAcrossItsEdges()
    {
        Shape soft = picture(source, {1, 8}, leftHalf);
        soft.arguments.set("feather", 40.0);
        const Drawn drawn({soft});
        QCOMPARE(drawn.at(275, 100), 1);
        QVERIFY(std::abs(drawn.at(310, 100) - 0.125) < 0.02);
        QCOMPARE(drawn.at(325, 100), 0);
    }

    void shapesCombineInOrder()
    {
        const Shape first = shape("rect:width=400,height=100");
        const QString second = "rect:x=300,y=50,width=200,height=100,";
        QCOMPARE(Drawn({first, shape(second)}).sum(), 55000);
        QCOMPARE(Drawn({first, shape(second + "op=subtract")}).sum(), 35000);
        QCOMPARE(Drawn({first, shape(second + "op=intersect")}).sum(), 5000);
        QCOMPARE(Drawn({first, shape(second + "op=subtract,invert=true")}).sum(), 5000);
        QCOMPARE(Drawn({shape(second + "invert=true")}).sum(), 100000);
        QCOMPARE(Drawn({shape(second + "op=subtract")}).sum(), 100000);
        QCOMPARE(Drawn({shape(second + "op=intersect")}).sum(), 20000);
    }

    void eraserAndPressureShapeTheBrush()
    {
        const Drawn drawn({brush({{{{{100, 100}, 0.2}, {{500, 100}}}, 100}, {{{{300, 100}}}, 20, 1, true}})});
        QCOMPARE(drawn.at(100, 107), 1);
        QCOMPARE(drawn.at(100, 113), 0);
        QCOMPARE(drawn.at(500, 145), 1);
        QCOMPARE(drawn.at(300, 100), 0);
    }

    void everyTouchedPixelIsCovered()
    {
        QRandomGenerator random(5);
        for (int round = 0; round < 120; ++round) {
            const QRectF box(8 + random.bounded(9.0), 8 + random.bounded(9.0), 0.05 + random.bounded(20.0),
                             0.05 + random.bounded(round % 5 == 0 ? 0.5 : 20.0));
            const double angle = random.bounded(360.0);
            const QTransform turn = QTransform::fromTranslate(box.center().x(), box.center().y()).rotate(angle);
            const QRectF centered = box.translated(-box.center());
            QPainterPath path;
            round % 3 == 0 ? path.addEllipse(centered) : path.addRect(centered);
            Shape tested = Shape::of(
                round % 3 == 0 ? "ellipse" : "rect",
                {{"x", box.x()}, {"y", box.y()}, {"width", box.width()}, {"height", box.height()}, {"angle", angle}});
            if (round % 3 == 1)
                tested = lasso(turn.map(QPolygonF(centered)));
            tested.arguments.set("feather", round % 2 * random.bounded(2.0));
            const double scale = round % 4 < 2 ? 1 : 0.37;
            const Drawn cover(*rasterizeCover({Mask{{tested}}}, source, {scale, scale}), {-10, -10, 70, 70});
            QCOMPARE(cover.count(0) + cover.count(1), 4900);
            for (int i = 0; i < 400; ++i) {
                const QPointF point = turn.map(path.pointAtPercent(i / 400.0) * 0.999) * scale;
                QCOMPARE(cover.at(qFloor(point.x()), qFloor(point.y())), 1);
            }
        }
    }

    void valuesDoNotDependOnTheAreaAskedFor()
    {
        QRandomGenerator random(7);
        for (Shape tested : oneOfEach()) {
            for (const double feather : {0.0, 17.5}) {
                tested.arguments.set("feather", feather);
                const auto raster = rasterize({{tested}}, source, feather == 0 ? QSizeF(0.61, 0.6) : QSizeF(1, 1));
                const Drawn whole(*raster, {-30, -30, 680, 280});
                QVERIFY(std::ranges::all_of(whole.values, [](float value) { return value >= 0 && value <= 1; }));
                for (int i = 0; i < 3000; ++i) {
                    const QRect area(random.bounded(-30, 640), random.bounded(-30, 240), 1 + i % 9, 1 + i % 4);
                    QVERIFY2(Drawn(*raster, area).at(area.x(), area.y()) == whole.at(area.x(), area.y()),
                             qPrintable(tested.type->name));
                }
            }
        }
    }

    void extremeValuesGiveValidMasks()
    {
        QRandomGenerator random(13);
        for (int round = 0; round < 3000; ++round) {
            Shape tested = test::randomShape(random);
            for (const Parameter& row : tested.type->parameters) {
                const std::array extremes{row.minimum, row.maximum, 1e-30, 0.5, 20.5};
                if (row.kind == Parameter::Kind::Number)
                    tested.arguments.set(row.name, std::max(extremes.at(random.bounded(5)), row.minimum));
            }
            const std::array sources{QSize(1, 1), source, QSize(65535, 3)};
            const double scale = round % 2 == 0 ? 1 : 0.001;
            const Drawn drawn(*rasterize({{tested}}, sources.at(random.bounded(3)), {scale, scale}), {-4, -4, 40, 40});
            QVERIFY2(std::ranges::all_of(drawn.values, [](float value) { return value >= 0 && value <= 1; }),
                     qPrintable(QString("%1 in round %2").arg(tested.type->name).arg(round)));
        }
    }

    void equalKeysMeanEqualValues()
    {
        const QList<Shape> shapes = oneOfEach();
        QRandomGenerator random(11);
        for (int round = 0; round < 30; ++round) {
            const QRect area(random.bounded(560), random.bounded(170), 32, 32);
            QHash<quint64, std::vector<float>> seen;
            for (int i = 0; i < 100; ++i) {
                Mask mask;
                for (int count = random.bounded(4); count > 0; --count) {
                    Shape next = shapes[random.bounded(shapes.size())];
                    next.arguments.set("op", QStringList{"add", "subtract", "intersect"}[random.bounded(3)]);
                    next.arguments.set("invert", random.bounded(2) == 0);
                    mask.shapes << next;
                }
                const auto raster =
                    i % 2 == 0 ? rasterize(mask, source, {1, 1}) : rasterizeCover({mask}, source, {1, 1});
                const std::vector<float> values = Drawn(*raster, area).values;
                QVERIFY(seen.value(raster->key(area), values) == values);
                seen[raster->key(area)] = values;
            }
        }
    }

    void paintingChangesOnlyTheKeysThatItTouches()
    {
        Stroke stroke{{{{20, 20}}, {{150, 20}}, {{300, 20}}}, 10};
        const auto before = rasterize({{brush({stroke})}}, source, {1, 1});
        stroke.points.push_back({.position = {300, 150}});
        const auto after = rasterize({{brush({stroke, {{{{550, 150}}}, 10}})}}, source, {1, 1});
        QCOMPARE(after->key({0, 0, 256, 256}), before->key({0, 0, 256, 256}));
        QVERIFY(after->key({256, 0, 256, 256}) != before->key({256, 0, 256, 256}));
    }
};

QTEST_APPLESS_MAIN(RasterTest)
#include "raster_test.moc"
