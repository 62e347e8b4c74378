#include "../recipe/random_recipe.h"
#include "fixtures.h"
#include "io/project/project.h"
#include "io/project/zip.h"
#include "recipe/searches.h"
#include "recipe/step_text.h"
#include "support/files.h"

#include <QTemporaryDir>
#include <QTest>

using namespace sfumato;
using namespace sfumato::test;

namespace {

Source rampSource()
{
    return decodeSource(saved(ramps(), ".png"), "ramps.png");
}

/// What version-1.sfumato was saved from.
Recipe firstVersionRecipe()
{
    const auto shape = [](const QString& text) {
        return parseShape(text, [](const QString&) { return ramps({1, 8}, {8, 6}); });
    };
    Step blur = parseStep("blur:sigma=3.5,edge=mirror,mask-mode=depth,opacity=0.75");
    Shape lasso = Shape::of("lasso");
    lasso.outline = {{{1, 2}, {30.5, 4}, {10, 40}}};
    Shape brush = Shape::of("brush");
    brush.strokes = brush.strokes.with({{{{5, 5}, 1}, {{40, 30}, 0.5}}, 8, 0.25, false});
    blur.mask.shapes = {shape("image:path=depth.png"), shape("ellipse:x=4,y=4,width=20,height=10,op=subtract"), lasso,
                        brush};
    Step redact = parseStep("redact:style=solid,color=#102030");
    redact.mask.shapes = {shape("rect:x=40,y=8,width=12,height=6")};
    Step off = parseStep("blur:sigma=1,radius=2,light=encoded");
    off.enabled = false;
    return {{blur, redact, off}, {QRect(2, 3, 60, 40), 1, true, false, QSize(20, 30)}};
}

/// A project whose manifest has been changed by hand.
QByteArray editedProject(const std::function<QByteArray(QByteArray)>& edit)
{
    const ZipReader archive(encodeProject(rampSource(), firstVersionRecipe()));
    QList<ZipEntry> entries;
    for (const char* name : {"project.json", "source.png", "masks/1.png"})
        entries.append({name, archive.read(name, 1'000'000)});
    entries[0].content = edit(entries[0].content);
    return writeZip(entries);
}

QString errorAfterReplacing(const QByteArray& before, const QByteArray& after)
{
    const QByteArray bytes = editedProject([&](QByteArray json) { return json.replace(before, after); });
    return errorOf([&] { decodeProject(bytes, "edited.sfumato"); });
}

} // namespace

class ProjectTest : public QObject {
    Q_OBJECT

private slots:
    void anyRecipeSurvives()
    {
        const Source source = rampSource();
        for (unsigned seed = 0; seed < 100; ++seed) {
            const Project back = decodeProject(encodeProject(source, randomRecipe(seed)), "project");
            QVERIFY2(back.recipe == randomRecipe(seed), QByteArray::number(seed).data());
            QCOMPARE(back.source.file.bytes(), source.file.bytes());
            QCOMPARE(back.source.name, "ramps.png");
        }
    }

    void aSearchThatIsStillToBeMadeSurvives()
    {
        Step redaction = parseStep("redact");
        redaction.mask.shapes << Shape::of("subject");
        redaction.mask.shapes[0].picture = MaskPicture::black();
        const Project back = decodeProject(encodeProject(rampSource(), {{redaction}}), "project");
        QVERIFY(firstUnanswered(back.recipe.stack) != nullptr);
    }

    void firstVersionOpensForGood()
    {
        const Project project = openProject(SFUMATO_TEST_FOLDER "/version-1.sfumato");
        QVERIFY(project.recipe == firstVersionRecipe());
        project.source.waitUntilDecoded();
        QVERIFY(identical(project.source.picture.pixels->image(), ramps()));
    }

    void knowsWhatItOpenedByContent()
    {
        const QTemporaryDir folder;
        const QString path = folder.filePath("file.jpg");
        saveProject(path, rampSource(), {});
        QCOMPARE(openProject(path).path, path);
        QCOMPARE(openProject(path).source.path, "");
        putFile(path, rampSource().file.bytes());
        QCOMPARE(openProject(path).path, "");
        QCOMPARE(openProject(path).source.path, path);
    }

    void readsAManifestSavedOnWindows()
    {
        const QByteArray bytes =
            editedProject([](QByteArray json) { return "\xef\xbb\xbf" + json.replace("\n", "\r\n"); });
        QVERIFY(decodeProject(bytes, "project").recipe == firstVersionRecipe());
    }

    void neverDropsWhatItDoesNotKnow()
    {
        VERIFY_CONTAINS(errorAfterReplacing("\"version\": 3", "\"version\": 4"), "newer");
        VERIFY_CONTAINS(errorAfterReplacing("\"redact\"", "\"swirl\""), "swirl");
        VERIFY_CONTAINS(errorAfterReplacing("\"framing\"", "\"layers\""), "edited.sfumato: ");
    }

    void namesAreNeverPaths()
    {
        const QTemporaryDir folder;
        const QByteArray outside = folder.filePath("outside.png").toUtf8();
        putFile(outside, rampSource().file.bytes());
        VERIFY_CONTAINS(errorAfterReplacing("source.png", outside), "it has no");
        VERIFY_CONTAINS(errorAfterReplacing("masks/1.png", outside), "it has no");
        for (const char* name : {"../../a.png", R"(..\\..\\a.png)"}) {
            const QByteArray bytes = editedProject([&](QByteArray json) { return json.replace("ramps.png", name); });
            QCOMPARE(decodeProject(bytes, "project").source.name, "a.png");
        }
    }

    void refusesDamage()
    {
        const QByteArray whole = encodeProject(rampSource(), firstVersionRecipe());
        VERIFY_CONTAINS(errorOf([&] { decodeProject(whole.chopped(30), "project"); }), "cut off");
        QByteArray flipped = whole;
        flipped[whole.indexOf("IDAT") + 20] = 'x';
        VERIFY_CONTAINS(errorOf([&] { decodeProject(flipped, "project"); }), "damaged");
        VERIFY_CONTAINS(errorOf([] { decodeProject(writeZip({{"letter.txt", "Dear"}}), "a.zip"); }), "not a whole");
    }

    void checksLimitsFromTheDirectory()
    {
        const auto claiming = [](const char* size) {
            QByteArray bytes = encodeProject(rampSource(), {});
            bytes.replace(bytes.indexOf("PK\x01\x02") + 24, 4, QByteArray::fromHex(size));
            return errorOf([&] { decodeProject(bytes, "project"); });
        };
        VERIFY_CONTAINS(claiming("00000010"), "limit of 64 MB");
        VERIFY_CONTAINS(claiming("000000f0"), "limit of 4 GB");
        VERIFY_CONTAINS(claiming("05000000"), "damaged");
    }
};

QTEST_GUILESS_MAIN(ProjectTest)
#include "project_test.moc"
