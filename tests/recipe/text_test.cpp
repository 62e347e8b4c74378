#include "recipe/checks.h"
#include "recipe/step_text.h"
#include "recipe/values.h"
#include "refusal.h"
#include "support/pictures.h"

#include <QTest>

using namespace sfumato;
using test::refusal;

class TextTest : public QObject {
    Q_OBJECT

private slots:
    void stepTakesItsValuesAndKeepsOtherDefaults()
    {
        Step expected = Step::of(filterNamed("blur"));
        QCOMPARE(parseStep("blur"), expected);
        expected.arguments.set("sigma", 12.5);
        expected.arguments.set("edge", QString("wrap"));
        expected.opacity = 0.5;
        QCOMPARE(parseStep("blur:sigma=12.5,edge=wrap,radius=auto,opacity=0.5"), expected);
        QCOMPARE(parseStep(" Blur : Sigma = 1.25e1, edge=WRAP, opacity=.5,\r\n"), expected);
        QCOMPARE(parseStep("redact:color=#FF8000").arguments.color("color"), QColor(255, 128, 0));
    }

    void wrongStepNamesCauseAndRemedy_data()
    {
        QTest::addColumn<QString>("message");
        QTest::newRow("blurr") << "unknown filter \"blurr\"; use blur";
        QTest::newRow("blur:size=3") << "blur has no parameter \"size\"; use sigma, radius";
        QTest::newRow("blur:sigma=-1") << "sigma cannot be \"-1\"; it must be a number from 0 to 2000";
        QTest::newRow("blur:sigma=nan") << "sigma cannot be \"nan\"";
        QTest::newRow("blur:sigma=auto") << "sigma cannot be \"auto\"";
        QTest::newRow("blur:sigma=") << "sigma cannot be \"\"";
        QTest::newRow("blur:sigma=1,5") << "decimals take a point";
        QTest::newRow("blur:sigma=1,sigma=2") << "\"sigma\" is given twice";
        QTest::newRow("blur:radius=2.5") << "it must be auto, a whole number from 0 to 8000 or a percentage";
        QTest::newRow("blur:edge=%1") << "edge cannot be \"%1\"; it must be clamp, mirror, wrap or transparent";
        QTest::newRow("blur:opacity=50") << "opacity cannot be \"50\"; it must be a number from 0 to 1";
        QTest::newRow("redact:opacity=1") << "redact has no parameter \"opacity\"";
        QTest::newRow("redact:color=red") << "#rrggbb";
    }
    void wrongStepNamesCauseAndRemedy()
    {
        QFETCH(QString, message);
        const QString actual = refusal([] { parseStep(QTest::currentDataTag()); });
        QVERIFY2(actual.startsWith("usage: ") && actual.contains(message), qPrintable(actual));
    }

    void wrongShapeNamesCauseAndRemedy_data()
    {
        QTest::addColumn<QString>("message");
        QTest::newRow("star:x=1") << "unknown mask shape \"star\"; use rect, ellipse";
        QTest::newRow("rect:x=1,y=1,width=5") << "rect needs a height";
        QTest::newRow("rect:width=0,height=5") << "width cannot be \"0\"";
        QTest::newRow("ellipse:width=5,height=5,op=xor") << "add, subtract or intersect";
        QTest::newRow("gradient:x1=4,x2=4") << "two different points";
        QTest::newRow("image") << "image needs a path";
        QTest::newRow("brush") << "drawn in the editor";
    }
    void wrongShapeNamesCauseAndRemedy()
    {
        QFETCH(QString, message);
        const QString actual = refusal([] { parseShape(QTest::currentDataTag(), {}); });
        QVERIFY2(actual.startsWith("usage: ") && actual.contains(message), qPrintable(actual));
    }

    void imageShapeEmbedsItsPicture()
    {
        Image depth = test::hardPicture({30, 20}, {1, 16});
        QString asked;
        const Shape shape = parseShape("image:path=C:/Maps/a, b=c.png,invert=true", [&](const QString& path) {
            asked = path;
            return depth;
        });
        QCOMPARE(asked, "C:/Maps/a, b=c.png");
        QVERIFY(shape.arguments.toggle("invert"));
        QVERIFY(test::identical(MaskPicture::fromPng(shape.picture.png()).pixels(), depth));
        QCOMPARE(refusal([] { parseShape("image:path=x", [](const QString&) -> Image { throw Error("gone"); }); }),
                 "file: gone");
    }

    void curveIsWrittenWithoutCommas()
    {
        const Parameter curve{.name = "red", .kind = Parameter::Kind::Curve};
        QCOMPARE(formatValue(parseValue(curve, "0/0  0.5/.6 1/1")), "0/0 0.5/0.6 1/1");
        for (const auto* wrong : {"0/0", "0/0 0/1", "0/0 1/2", "0/0 1", "0/0 1/1/1", ""})
            QVERIFY2(refusal([&] { parseValue(curve, wrong); }).contains("rising x"), wrong);
    }

    void redactionNeedsAMaskAndStacksHaveALimit()
    {
        Step redact = parseStep("redact");
        QCOMPARE(refusal([&] { checkStack({redact}); }), "usage: step 1: redact needs a mask that says what to hide");
        redact.mask.shapes << Shape::of("rect");
        QCOMPARE(refusal([&] { checkStack(Stack(256, redact)); }), "accepted");
        QCOMPARE(refusal([&] { checkStack(Stack(257, redact)); }), "usage: the stack has 257 steps; the limit is 256");
    }

    void strokeListsShareTheirPast()
    {
        StrokeList strokes;
        for (int i = 0; i < 300'000; ++i)
            strokes = strokes.with({{{{1.0 * i, 0}}}});
        const StrokeList longer = strokes.with({{{{0, 0}}}});
        QVERIFY(longer != strokes);
        QVERIFY(longer == strokes.with({{{{0, 0}}}}));
        QCOMPARE(longer.entries()[299'999], strokes.entries().back());
    }
};

QTEST_APPLESS_MAIN(TextTest)
#include "text_test.moc"
