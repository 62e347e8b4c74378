#include "../io/fixtures.h"
#include "io/color/code_points.h"
#include "jobs/batch_plan.h"
#include "recipe/step_text.h"
#include "support/files.h"

#include <QProcess>
#include <QTemporaryDir>
#include <QTest>

#include <ImfRgbaFile.h>

using namespace sfumato;
using namespace sfumato::test;

namespace {

QByteArray card(const QString& name)
{
    return fileContent(SFUMATO_CARDS + name);
}

QString tagsOf(const QByteArray& file)
{
    QProcess exiftool;
    exiftool.start("exiftool", {"-s2", "-n", "-"});
    exiftool.write(file);
    exiftool.closeWriteChannel();
    exiftool.waitForFinished(120'000);
    return exiftool.readAllStandardOutput();
}

QString notesOn(const QByteArray& file, const char* extension, const ExportOptions& options = {},
                const Recipe& recipe = {})
{
    return exportNotes(opened(file), recipe, options, exportFormat(extension)).join(' ');
}

float floatAt(const Image& image, int x, int y)
{
    return *reinterpret_cast<const float*>(image.pixel(x, y));
}

/// As the file holds it, multiplied by alpha.
Imf::Rgba storedInExr(const QByteArray& exr, QPoint at)
{
    const QTemporaryDir folder;
    putFile(folder.filePath("a.exr"), exr);
    Imf::RgbaInputFile file(qPrintable(folder.filePath("a.exr")));
    std::vector<Imf::Rgba> row(file.dataWindow().size().x + 1);
    file.setFrameBuffer(row.data(), 1, 0);
    file.readPixels(at.y());
    return row[at.x()];
}

} // namespace

class FormatsTest : public QObject {
    Q_OBJECT

    QByteArray exported(const QByteArray& file, const char* extension, ExportOptions options = {},
                        const Recipe& recipe = {})
    {
        options.format = &exportFormat(extension);
        return exportToBytes(m_engine, decodeSource(file, "source"), recipe, options);
    }

    Image shown(const QByteArray& file)
    {
        return pixelsOf(exported(file, "png", ExportOptions::of({{"depth", "8"}, {"profile", "srgb"}})));
    }

    Engine m_engine{BackendChoice::Cpu};

private slots:
    void cardsShowTheirRightValues_data()
    {
        QTest::addColumn<QStringList>("row");
        for (const QString& line : QString(card("expected.tsv")).split('\n', Qt::SkipEmptyParts).mid(1))
            QTest::newRow(qPrintable(line.section('\t', 0, 0))) << line.split('\t');
    }

    void cardsShowTheirRightValues()
    {
        QFETCH(QStringList, row);
        const Image image = shown(exported(card(row[0]), "png"));
        QCOMPARE(QString("%1x%2").arg(image.width()).arg(image.height()), row[1]);
        for (QString probe : row[3].split(' ')) {
            const QStringList numbers = probe.replace(':', ',').split(',');
            const Rgba color = colorAt(image, numbers[0].toInt(), numbers[1].toInt());
            for (int channel = 0; channel < 4; ++channel)
                QCOMPARE_LE(std::abs(qRound(255 * color[channel]) - numbers[2 + channel].toInt()), row[2].toInt());
        }
    }

    void onlyWhatHasMoreFramesSaysSo()
    {
        QCOMPARE(opened(card("grid.avif")).notes(), QStringList());
        QCOMPARE(opened(card("ios18.heic")).notes(), QStringList());
        VERIFY_CONTAINS(opened(card("track-only.avif")).notes().join(' '), "only the first");
    }

    void deepAvifHasTenBitsAndExactAlpha()
    {
        const QByteArray avif = exported(card("card-hidden.png"), "avif", ExportOptions::of({{"depth", "16"}}));
        VERIFY_CONTAINS(tagsOf(avif), "ImagePixelDepth: 10");
        const Image source = pixelsOf(card("card-hidden.png"));
        const Image back = shown(avif);
        for (int pixel = 0; pixel < 96 * 64; ++pixel)
            QCOMPARE(back.sample(pixel % 96, pixel / 96, 3), source.sample(pixel % 96, pixel / 96, 3));
    }

    void widePixelsStayWide()
    {
        const QByteArray wide = card("wide-pixels.png");
        VERIFY_CONTAINS(tagsOf(exported(wide, "png")), "PixelsPerUnitX: 2\nPixelsPerUnitY: 1\nPixelUnits: 0");
        VERIFY_CONTAINS(tagsOf(exported(wide, "png", {}, {.framing{.quarterTurns = 1}})),
                        "PixelsPerUnitX: 1\nPixelsPerUnitY: 2");
        QVERIFY(opened(exported(wide, "png", {}, {.framing{.size = QSize(48, 64)}})).metadata.densityRatio.isEmpty());
        for (const char* extension : {"jpg", "webp", "tif", "avif", "exr"}) {
            const QSizeF density = opened(exported(wide, extension)).metadata.statedResolution();
            QCOMPARE(density.width() / density.height(), 2);
        }
        VERIFY_CONTAINS(notesOn(wide, "tga"), "not square");
    }

    void aPanoramaKeepsItsTagsWhileItsFramingStays()
    {
        const QByteArray panorama = card("panorama.jpg");
        for (const char* extension : {"jpg", "png", "webp", "tif", "avif", "jxl"}) {
            const QByteArray file = exported(panorama, extension, {}, {{parseStep("blur")}});
            VERIFY_CONTAINS(tagsOf(file), "ProjectionType: equirectangular");
            QCOMPARE(opened(file).metadata.panorama.value("ProjectionType"), "equirectangular");
        }
        const Recipe cropped{.framing{.crop = QRect(0, 0, 50, 50)}};
        QVERIFY(!exported(panorama, "jpg", {}, cropped).contains("GPano"));
        VERIFY_CONTAINS(notesOn(panorama, "jpg", {}, cropped), "panorama");
        QVERIFY(!exported(panorama, "jpg", ExportOptions::of({{"metadata", "none"}})).contains("GPano"));

        Source sized = opened(panorama);
        sized.metadata.panorama["FullPanoWidthPixels"] = "96";
        VERIFY_CONTAINS(tagsOf(exportToBytes(m_engine, sized, {}, ExportOptions::of({{"fit", "48"}}))),
                        "FullPanoWidthPixels: 48");
    }

    void pqAndHlgKeepTheirRangeOrAreToneMapped()
    {
        for (const auto& [points, white] : {std::pair{"09100001", 0.5807}, {"09120001", 0.75}}) {
            const std::array levels{0.0, 0.4, white, white + 0.1, 1.0};
            const Image patches = paint(
                {80, 32}, {3, 16}, [&](int x, int) { return Rgba{levels[x / 16], levels[x / 16], levels[x / 16], 1}; });
            const QByteArray png = withChunk(saved(patches, ".png"), "cICP", QByteArray::fromHex(points));
            const Image mapped = shown(png);
            QCOMPARE(mapped.sample(40, 8, 1), 218);
            for (int x = 24; x < 80; x += 16)
                QCOMPARE_GT(mapped.sample(x, 8, 1), mapped.sample(x - 16, 8, 1) + 5);
            const auto apart = [](const Image& first, const Image& second) {
                double most = 0;
                for (int x = 8; x < 80; x += 16)
                    most = std::max(most, levelsApart(colorAt(first, x, 8), colorAt(second, x, 8)));
                return most;
            };
            for (const char* extension : {"png", "avif", "jxl"}) {
                const QByteArray file = exported(png, extension, {}, {{parseStep("blur:sigma=1")}});
                const Picture kept = opened(file).picture;
                QCOMPARE(kept.space.name, opened(png).picture.space.name);
                QCOMPARE_LE(apart(shown(file), mapped), 2);
                QCOMPARE_LE(levelsApart(colorAt(kept.pixels->image(), 72, 8), {1, 1, 1, 1}), 2);
                QCOMPARE(notesOn(png, extension), "");
            }
            for (const char* extension : {"jpg", "webp", "tif", "tga"}) {
                QCOMPARE_LE(apart(pixelsOf(exported(png, extension)), mapped), 2);
                VERIFY_CONTAINS(notesOn(png, extension), "tone-mapped");
            }
            QVERIFY(identical(pixelsOf(exported(png, "jxl", ExportOptions::of({{"quality", "100"}}))), patches));
            for (const char* extension : {"exr", "tif"}) {
                const Picture light = opened(exported(png, extension, ExportOptions::of({{"depth", "32"}}))).picture;
                QCOMPARE_LE(std::abs(floatAt(light.pixels->image(), 40, 8) - 1), 0.001);
                QCOMPARE_GT(floatAt(light.pixels->image(), 72, 8), 3.7);
                QCOMPARE_LE(std::abs(light.space.toSrgb[0] - 1.6605), 0.002);
            }
        }
    }

    void floatsGoInAndOut()
    {
        for (const int channels : {1, 2, 3, 4}) {
            const Image light = ramps({channels, 32});
            *reinterpret_cast<float*>(light.row(0)) = 1234.5;
            const QByteArray tiff = saved(light, ".tif");
            for (const auto& [extension, depth] : {std::pair{"tif", std::optional<int>()}, {"exr", {}}, {"exr", 16}}) {
                const auto options = depth ? ExportOptions::of({{"depth", QString::number(*depth)}}) : ExportOptions();
                const Image back = pixelsOf(exported(tiff, extension, options));
                QCOMPARE(floatAt(back, 0, 0), depth ? 1234 : 1234.5);
                QCOMPARE_LE(levelsApart(back, light), depth ? 0.2 : 0.01);
                QCOMPARE(notesOn(tiff, extension, options), "");
            }
            VERIFY_CONTAINS(notesOn(tiff, "png"), "clipped");
        }
        QCOMPARE(notesOn(saved(ramps({3, 32}), ".tif"), "png"), "");
        QVERIFY_THROWS_EXCEPTION(UsageError, exported(card("pq.png"), "png", ExportOptions::of({{"depth", "32"}})));
    }

    void lightAtAlphaZeroStaysInExr()
    {
        const QByteArray glow = card("glow.exr");
        const Imf::Rgba flame = storedInExr(glow, {8, 8});
        QVERIFY(flame.a == 0 && flame.r > 0.1);
        const QList<Recipe> recipes{{},
                                    {{parseStep("blur:sigma=3")}},
                                    {{parseStep("blur:sigma=7")}},
                                    {{parseStep("lens:radius=6,highlights=0")}},
                                    {{parseStep("motion:sigma=3,angle=20")}},
                                    {.framing{.size = QSize(120, 80)}}};
        for (const Recipe& recipe : recipes) {
            const QByteArray file = exported(glow, "exr", {}, recipe);
            const Imf::Rgba kept = storedInExr(file, {8, 8});
            QCOMPARE_LE(float(kept.a), recipe.stack.isEmpty() ? 0 : 0.001);
            QCOMPARE_LE(std::abs(kept.r / flame.r - 1), 0.002);
            // Nor is there a gap where alpha rings beside the opaque half.
            for (int x = 0; x < 44; ++x)
                QCOMPARE_GT(float(storedInExr(file, {x, 8}).r), flame.r / 2);
        }
        const Recipe inStoredValues{{parseStep("blur:sigma=2,light=encoded")}};
        QCOMPARE_LE(std::abs(storedInExr(exported(glow, "exr", {}, inStoredValues), {8, 8}).r / flame.r - 1), 0.002);
        QCOMPARE(float(storedInExr(exported(exported(glow, "tif"), "exr"), {8, 8}).r), flame.r);
    }

    void lightAtAlphaZeroShowsAsItWouldOnBlack()
    {
        const QByteArray glow = card("glow.exr");
        const Imf::Rgba flame = storedInExr(glow, {8, 8});
        const auto level = [](double light) { return linearToSrgb(std::min(light, 1.0)); };
        const Rgba expected{level(flame.r), level(flame.g), level(flame.b), 1};
        for (const QByteArray& file : {glow, exported(glow, "png")})
            QCOMPARE_LE(
                levelsApart(
                    colorAt(pixelsOf(exported(file, "png", ExportOptions::of({{"background", "#000000"}}))), 8, 8),
                    expected),
                1);
    }

    void aRedactionRemovesLightAtAlphaZero()
    {
        Step redact = parseStep("redact:style=solid,color=#000000");
        redact.mask.shapes << parseShape("rect:x=0,y=0,width=16,height=16", {});
        QCOMPARE(float(storedInExr(exported(card("glow.exr"), "exr", {}, {{redact}}), {8, 8}).r), 0);
    }

    void theWidestFloatsStayOrAreLimitedWithANote()
    {
        const Image light = ramps({3, 32});
        *reinterpret_cast<float*>(light.pixel(0, 0)) = 3e38F;
        *reinterpret_cast<float*>(light.pixel(1, 0)) = -3e38F;
        const QByteArray tiff = saved(light, ".tif");
        QVERIFY(identical(pixelsOf(exported(exported(tiff, "exr"), "tif")), light));
        QCOMPARE(notesOn(tiff, "exr"), "");
        for (const Recipe& recipe : {Recipe{{parseStep("lens:radius=4")}}, Recipe{.framing{.size = QSize(50, 40)}}}) {
            const Image result = m_engine.render(ImageRequest{opened(tiff).picture, recipe, 32});
            const std::span values(reinterpret_cast<const float*>(result.row(0)), 3 * result.width() * result.height());
            QVERIFY(std::ranges::all_of(values, [](float value) { return std::isfinite(value); }));
            VERIFY_CONTAINS(notesOn(tiff, "exr", {}, recipe), "million million");
        }
    }

    void formatsWithoutProfilesKeepTheColours()
    {
        for (const char* extension : {"tga", "exr"})
            QCOMPARE_LE(levelsApart(shown(exported(card("odd-white.jpg"), extension)), shown(card("odd-white.jpg"))),
                        1);
    }

    void notesWhatIsLeftOut()
    {
        VERIFY_CONTAINS(notesOn(card("ios18.heic"), "jpg"), "gain map");
        const QByteArray jpeg = saved(ramps(), ".jpg[strip]");
        const auto withSegment = [&](char n, const QByteArray& content) {
            return QByteArray(jpeg).insert(2, QByteArray("\xff") + char(0xe0 + n) + '\0' + char(content.size() + 2) +
                                                  content);
        };
        const QByteArray xmp = QByteArray("http://ns.adobe.com/xap/1.0/") + '\0';
        VERIFY_CONTAINS(
            notesOn(withSegment(1, xmp + "<a xmlns:g='http://ns.adobe.com/hdr-gain-map/1.0/' g:Version='1.0'/>"),
                    "jpg"),
            "gain map");
        VERIFY_CONTAINS(
            notesOn(withSegment(1, xmp + "<a xmlns:d='http://ns.google.com/photos/1.0/depthmap/' d:Data='AA'/>"),
                    "jpg"),
            "depth map");
        const QByteArray stereo =
            QByteArray::fromHex("4d504600 4d4d002a00000008 0001 b002 0007 00000020 00000016"
                                "20020002 00000000 00000000 00000000 00020002 00000010 00000040 00000000");
        VERIFY_CONTAINS(notesOn(withSegment(2, stereo), "jpg"), "other views");
        QCOMPARE(notesOn(jpeg, "jpg"), "");
    }

    void bleedSpreadsOnlyWhatIsVisible()
    {
        const auto sprites = [](double secret) {
            return saved(paint({64, 32}, {},
                               [=](int x, int y) {
                                   const bool isVisible = y >= 8 && y < 24 && (x < 8 || x >= 56);
                                   return isVisible ? Rgba{x < 8 ? 1.0 : 0, 0.4, x < 8 ? 0 : 1.0, 1}
                                                    : Rgba{secret, 1, 0, y < 2 && x < 4 ? secret : 0};
                               }),
                         ".png");
        };
        for (const char* extension : {"png", "tga", "tif", "webp", "jxl", "avif"}) {
            const Image image = pixelsOf(
                exported(sprites(0), extension, ExportOptions::of({{"quality", "100"}, {"transparent", "bleed"}})));
            for (const auto& [at, red] :
                 {std::pair{QPoint(8, 16), 255}, {{0, 31}, 255}, {{28, 0}, 255}, {{36, 0}, 0}, {{55, 16}, 0}}) {
                QCOMPARE_LE(std::abs(image.sample(at.x(), at.y(), 0) - red), 1);
                QCOMPARE_LE(std::abs(image.sample(at.x(), at.y(), 1) - 102), 1);
                QCOMPARE(image.sample(at.x(), at.y(), 3), 0);
            }
        }
        Step redact = parseStep("redact");
        redact.mask.shapes << parseShape("rect:x=0,y=0,width=4,height=2", {});
        QCOMPARE(exported(sprites(0), "png", ExportOptions::of({{"transparent", "bleed"}}), {{redact}}),
                 exported(sprites(1), "png", ExportOptions::of({{"transparent", "bleed"}}), {{redact}}));
    }

    void pagesAreNotReplacedByTheFirst()
    {
        const QTemporaryDir folder;
        const QString path = folder.filePath("pages.tif");
        const QByteArray pages = saved(ramps(), ".tif[page-height=24]");
        putFile(path, pages);
        VERIFY_CONTAINS(errorOf([&] {
                            exportToFile(m_engine, openSource(path), {}, ExportOptions::of({{"frames", "first"}}),
                                         path);
                        }),
                        "several frames or pages");
        QCOMPARE(fileContent(path), pages);
    }

    void aFolderNamesPicturesThatDoNotOpen()
    {
        const QTemporaryDir folder;
        putFile(folder.filePath("a.png"), card("wide-pixels.png"));
        putFile(folder.filePath("a.psd"), "8BPS" + QByteArray(40, 1));
        putFile(folder.filePath("a.txt"), "text");
        const QTemporaryDir results;
        QStringList failures;
        runBatch(m_engine, {planBatch({folder.path()}, results.path(), {}).items},
                 [&](const BatchOutcome& outcome) { failures << outcome.failure.value_or(""); });
        QCOMPARE(failures.size(), 2);
        VERIFY_CONTAINS(failures[1], "a.psd: Photoshop's PSD format is not supported");
        QCOMPARE(filesIn(results.path()), QStringList{"a.png"});
    }
};

QTEST_GUILESS_MAIN(FormatsTest)
#include "formats_test.moc"
