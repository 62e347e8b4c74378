#include "core/limits.h"
#include "random_recipe.h"
#include "recipe/checks.h"
#include "recipe/presets.h"
#include "recipe/searches.h"
#include "recipe/stack_json.h"
#include "recipe/step_text.h"
#include "refusal.h"
#include "support/pictures.h"

#include <QJsonDocument>
#include <QStringEncoder>
#include <QTemporaryDir>
#include <QTest>

using namespace sfumato;
using test::refusal;

namespace {

QByteArray stackFile(const QByteArray& steps)
{
    return R"({"format": "sfumato-stack", "version": 1, "steps": [)" + steps + "]}";
}

QByteArray maskFile(const QByteArray& shape)
{
    return stackFile(R"({"filter": "blur", "mask": [)" + shape + "]}");
}

} // namespace

class JsonTest : public QObject {
    Q_OBJECT

private slots:
    void anyRecipeSurvivesSavingAndLoading()
    {
        for (unsigned seed = 0; seed < 300; ++seed) {
            const Recipe recipe = test::randomRecipe(seed);
            QVERIFY2(readStackFile(writeStackFile(recipe, Words::Kept)) == lookOf(recipe),
                     qPrintable(QString::number(seed)));

            QList<QByteArray> pictures;
            const QJsonDocument json(recipeToJson(recipe, [&](const QByteArray& png) {
                pictures << png;
                return QString::number(pictures.size() - 1);
            }));
            const auto picture = [&](const QString& index) { return pictures[index.toInt()]; };
            QVERIFY(recipeFromJson(QJsonDocument::fromJson(json.toJson()).object(), picture) == recipe);
        }
    }

    void version1LoadsForGood()
    {
        const Stack stack = loadStackFile(QFINDTESTDATA("version-1.json")).stack;
        QCOMPARE(stack.size(), 2);
        Step redact = parseStep("redact:style=solid,color=#102030");
        redact.mask.shapes << parseShape("rect:x=1,y=2,width=40,height=20,angle=5", {});
        QCOMPARE(stack[0], redact);

        QCOMPARE(stack[1].arguments, parseStep("blur:sigma=12.5,sigma-y=3,edge=mirror,mask-mode=depth").arguments);
        QCOMPARE(stack[1].opacity, 0.75);
        QVERIFY(!stack[1].enabled);
        const QList<Shape>& shapes = stack[1].mask.shapes;
        QCOMPARE(shapes.size(), 7);
        QCOMPARE(shapes[0], parseShape("ellipse:width=9,height=8,feather=4,invert=true", {}));
        QCOMPARE(shapes[1], parseShape("gradient:x1=1,y1=2,x2=3,y2=4,op=intersect", {}));
        QCOMPARE(shapes[2], parseShape("band:x=5,y=6,angle=7,width=8,op=subtract", {}));
        QCOMPARE(shapes[3].outline, QPolygonF({{0, 0}, {10, 0}, {5, 8.5}}));
        QCOMPARE(shapes[4].strokes, StrokeList().with({{{{1, 2}, 0.25}, {{3, 4}, 1}}, 30, 0.5, true}));
        QCOMPARE(shapes[5].picture.pixels().sample(1, 0, 0), 255);
        QCOMPARE(shapes[6].type->name, "subject");
    }

    void filesFromTextEditorsLoadTheSame()
    {
        const Stack stack{parseStep("blur:sigma=7")};
        const QByteArray clean = writeStackFile({.stack = stack});
        QCOMPARE(readStackFile("\xEF\xBB\xBF" + QByteArray(clean).replace("\n", "\r\n")).stack, stack);
        QStringEncoder utf16(QStringEncoder::Utf16LE, QStringEncoder::Flag::WriteBom);
        QCOMPARE(readStackFile(utf16(QString::fromUtf8(clean))).stack, stack);
        QCOMPARE(readStackFile(stackFile(R"({"filter": "blur", "parameters": {"sigma": "7"}})")).stack, stack);
    }

    void badFileNamesPlaceAndCause_data()
    {
        QTest::addColumn<QByteArray>("file");
        const auto row = [](const char* message, const QByteArray& file) { QTest::newRow(message) << file; };
        row("the file is empty", " \n");
        row("not valid at line 3", "{\n\"steps\": [],\n}");
        row("\"format\" is missing", "[1]");
        row("\"format\" must be \"sfumato-stack\"", R"({"format": "other"})");
        row("version 99 and needs a newer Sfumato", R"({"format": "sfumato-stack", "version": 99, "new": 1})");
        row("\"steps\" is given a second time at line 2", "{\"steps\": [{\"steps\": \"}\\\":\"}],\n\"steps\" : []}");
        row("\"mask\" is given a second time", stackFile(R"({"filter": "redact", "mask": [], "mask": []})"));
        row("version is missing", R"({"format": "sfumato-stack"})");
        row("steps is missing", R"({"format": "sfumato-stack", "version": 1})");
        row("step 2: unknown filter \"swirl\"", stackFile(R"({"filter": "blur"}, {"filter": "swirl"})"));
        row("step 1: filter is missing", stackFile("7"));
        row("unknown key \"sigma\" in blur", stackFile(R"({"filter": "blur", "sigma": 3})"));
        row("unknown key \"opacity\" in redact", stackFile(R"({"filter": "redact", "opacity": 0.5})"));
        row("sigma cannot be \"null\"", stackFile(R"({"filter": "blur", "parameters": {"sigma": null}})"));
        row("mask must be a list", stackFile(R"({"filter": "redact", "mask": {"shape": "rect"}})"));
        row("step 1: shape 1: unknown mask shape \"star\"", maskFile(R"({"shape": "star"})"));
        row("unknown key \"path\"", maskFile(R"({"shape": "image", "parameters": {"path": "mask.png"}})"));
        row("picture is damaged", maskFile(R"({"shape": "image", "picture": "mask.png"})"));
        row("outline must hold 3 or more points", maskFile(R"({"shape": "lasso", "outline": [1, 2]})"));
        row("x cannot be", maskFile(R"({"shape": "lasso", "outline": [1e300, 0, 1, 1, 2, 0]})"));
        row("257 steps; the limit is 256", stackFile(QByteArray(R"({"filter": "blur"},)").repeated(257).chopped(1)));
        row("limit of 64 MB", stackFile("").leftJustified(maxJsonBytes + 1));
        const QByteArray hugeHeader = QByteArray::fromHex("89504e470d0a1a0a0000000d494844520000753000007530080000000043"
                                                          "4ca7660000000149444154");
        row("30000×30000 pixels; the limit",
            maskFile(QByteArray(R"({"shape": "image", "picture": "PNG"})").replace("PNG", hugeHeader.toBase64())));
    }
    void badFileNamesPlaceAndCause()
    {
        QFETCH(QByteArray, file);
        const QString actual = refusal([&] { readStackFile(file); });
        QVERIFY2(actual.startsWith("file: ") && actual.contains(QTest::currentDataTag()), qPrintable(actual));
    }

    void cutOffPictureIsRefused()
    {
        const QByteArray png = MaskPicture::fromImage(test::hardPicture({64, 64})).png();
        QVERIFY(refusal([&] { MaskPicture::fromPng(png.first(png.size() / 2)); }).contains("damaged"));
    }

    void presetsLoadByName()
    {
        const QTemporaryDir home;
        qputenv("XDG_DATA_HOME", home.path().toLocal8Bit());
        QVERIFY(QDir().mkpath(userPresetFolder()));
        QFile own(userPresetFolder() + "/my look.v2.json");
        QVERIFY(own.open(QIODevice::WriteOnly));
        own.write(writeStackFile({.stack = {parseStep("blur:sigma=9")}}));
        own.close();

        QCOMPARE(loadPreset("my look.v2").stack, Stack{parseStep("blur:sigma=9")});
        QCOMPARE(loadPreset("classic-5-tap").stack, Stack{parseStep("blur:sigma=1,radius=2,light=encoded")});
        QCOMPARE(loadPreset("classic-7-tap").stack, Stack{parseStep("blur:sigma=1.778,radius=3,light=encoded")});
        for (const Preset& preset : allPresets())
            QCOMPARE(refusal([&] { checkStack(loadPreset(preset.name).stack); }), "accepted");
        QVERIFY(refusal([] { loadPreset("../presets/my look.v2"); }).startsWith("usage: unknown preset"));
    }

    void ownPresetKeepsItsNameButCannotReplaceARedaction()
    {
        const QTemporaryDir home;
        qputenv("XDG_DATA_HOME", home.path().toLocal8Bit());
        QVERIFY(QDir().mkpath(userPresetFolder()));
        const Stack own{parseStep("blur:sigma=9")};
        for (const QString name : {"Focus", "hide-faces"}) {
            QFile file(userPresetFolder() + '/' + name + ".json");
            QVERIFY(file.open(QIODevice::WriteOnly));
            file.write(writeStackFile({.stack = own}));
        }
        QCOMPARE(loadPreset("focus").stack, own);
        QCOMPARE(builtInPreset("focus").stack.first().mask.shapes.size(), 1);
        QVERIFY(loadPreset("hide-faces").stack.first().filter->redacts);
    }
};

QTEST_APPLESS_MAIN(JsonTest)
#include "json_test.moc"
