#include "fixtures.h"
#include "support/files.h"

#include <QBuffer>
#include <QFloat16>
#include <QProcess>
#include <QTemporaryDir>
#include <QTest>

#include <tiffio.h>

#include <map>

using namespace sfumato;
using namespace sfumato::test;

namespace {

/// RGB, written by libtiff, in tiles of 16×16.
QByteArray planarTiledTiff(QSize size, int bits, bool floating, const std::function<quint16(int, int, int)>& sample)
{
    const QTemporaryDir folder;
    Owned<TIFF, TIFFClose> tiff(TIFFOpen(qPrintable(folder.filePath("file")), "wb"));
    const std::map<int, int> fields{{TIFFTAG_IMAGEWIDTH, size.width()},
                                    {TIFFTAG_IMAGELENGTH, size.height()},
                                    {TIFFTAG_BITSPERSAMPLE, bits},
                                    {TIFFTAG_SAMPLESPERPIXEL, 3},
                                    {TIFFTAG_PHOTOMETRIC, PHOTOMETRIC_RGB},
                                    {TIFFTAG_PLANARCONFIG, PLANARCONFIG_SEPARATE},
                                    {TIFFTAG_TILEWIDTH, 16},
                                    {TIFFTAG_TILELENGTH, 16},
                                    {TIFFTAG_SAMPLEFORMAT, floating ? SAMPLEFORMAT_IEEEFP : SAMPLEFORMAT_UINT}};
    for (const auto& [tag, value] : fields)
        TIFFSetField(tiff.get(), tag, value);
    const int across = (size.width() + 15) / 16;
    const int perPlane = across * ((size.height() + 15) / 16);
    for (int tile = 0; tile < 3 * perPlane; ++tile) {
        std::vector<uchar> packed(32 * bits);
        for (int bit = 0; bit < 256 * bits; ++bit) {
            const int pixel = bit / bits;
            const int value =
                sample(tile % across * 16 + pixel % 16, tile % perPlane / across * 16 + pixel / 16, tile / perPlane);
            packed[bit / 8] |= (value >> (bits - 1 - bit % bits) & 1) << (7 - bit % 8);
        }
        TIFFWriteRawTile(tiff.get(), tile, packed.data(), std::ssize(packed));
    }
    tiff.reset();
    return fileContent(folder.filePath("file"));
}

} // namespace

class OpenTest : public QObject {
    Q_OBJECT

private slots:
    void opensEveryFormat_data()
    {
        QTest::addColumn<QString>("how");
        QTest::addColumn<int>("channels");
        QTest::addColumn<int>("depth");
        QTest::addColumn<double>("tolerance");
        const auto add = [](const char* how, int channels, int depth, double tolerance) {
            QTest::addRow("%s %d×%d", how, channels, depth) << how << channels << depth << tolerance;
        };
        for (const char* how : {".png", ".png[interlace]", ".tif", ".tif[tile,tile-width=16,tile-height=16]",
                                ".tif[compression=lzw,bigtiff]", ".jxl[lossless]"}) {
            for (int channels = 1; channels <= 4; ++channels) {
                add(how, channels, 8, 0);
                add(how, channels, 16, 0);
            }
        }
        add(".jpg[Q=100]", 1, 8, 1.5);
        add(".jpg[Q=100]", 3, 8, 3.5);
        add(".jpg[Q=100,interlace]", 3, 8, 3.5);
        add(".webp[lossless]", 3, 8, 0);
        add(".webp[lossless]", 4, 8, 0);
        add(".tif[premultiply]", 4, 16, 0.02);
        add(".avif[Q=100,effort=0]", 4, 8, 3.5);
        add(".avif[Q=100,effort=0,bitdepth=12]", 3, 16, 1);
        add(".heic[Q=100]", 3, 8, 4.5);
    }

    void opensEveryFormat()
    {
        QFETCH(QString, how);
        QFETCH(int, channels);
        QFETCH(int, depth);
        QFETCH(double, tolerance);
        const Image image = ramps({channels, depth}, {64, 64});
        const Source source = opened(saved(image, how));
        QCOMPARE(source.picture.format(), image.format());
        QCOMPARE_LE(levelsApart(source.picture.pixels->image(), image), tolerance);
        QCOMPARE(source.notes(), QStringList());
    }

    void opensPalettesAndSingleBits()
    {
        const Image checks = paint({37, 21}, {3, 8}, [](int x, int y) {
            const double white = (x / 3 + y) % 2;
            return Rgba{white, white, white, 1};
        });
        for (const char* how : savable({".png[palette]", ".png[palette,bitdepth=2]", ".gif"}))
            QCOMPARE(levelsApart(pixelsOf(saved(checks, how)), checks), 0);
        for (const char* how : {".png[bitdepth=1]", ".tif[bitdepth=1]", ".tif[bitdepth=1,miniswhite]"})
            QCOMPARE(levelsApart(pixelsOf(saved(toVips(checks).colourspace(VIPS_INTERPRETATION_B_W), how)), checks), 0);
        for (const auto format : {QImage::Format_Mono, QImage::Format_Indexed8, QImage::Format_RGB32})
            QCOMPARE(levelsApart(pixelsOf(bmpOf(checks.toQImage().convertToFormat(format))), checks), 0);
    }

    void readsBmpPalettesAndRuns()
    {
        // Each is 3×2, with red and blue for a palette.
        const auto bmp = [](const QByteArray& depthAndCompression, const QByteArray& pixels) {
            return QByteArray::fromHex("424d 00000000 00000000 3e000000 28000000 03000000 02000000 0100" +
                                       depthAndCompression + QByteArray(40, '0') + "0000ff00 ff000000" + pixels);
        };
        const Image expected =
            paint({3, 2}, {3, 8}, [](int x, int y) { return x == 1 || y == 1 ? Rgba{0, 0, 1, 1} : Rgba{1, 0, 0, 1}; });
        const QByteArray runs = bmp("0800 01000000", "0501 0000 0003 00010000");
        const QByteArray os2 = QByteArray::fromHex(
            "424d 00000000 00000000 20000000 0c000000 0300 0200 0100 0800 0000ff ff0000 01010100 00010000");
        for (const QByteArray& file :
             {bmp("0200 00000000", "54000000 10000000"), runs, os2, bmp("0400 02000000", "0311 0000 0301 0001")})
            QVERIFY(identical(pixelsOf(file), expected));
        VERIFY_CONTAINS(errorOf([&] { opened(runs.chopped(6)); }), "cut off");
        VERIFY_CONTAINS(errorOf([&] { opened(bmp("0300 00000000", "00000000 00000000")); }), "damaged");
    }

    void sixteenBitBmpReachesWhite()
    {
        const QByteArray file =
            QByteArray::fromHex("424d 3a000000 00000000 36000000 28000000 02000000 01000000 0100 1000"
                                "00000000 04000000 00000000 00000000 00000000 00000000 ff7f 0042");
        const Image image = pixelsOf(file);
        QCOMPARE(image.sample(0, 0, 2), 255);
        QCOMPARE(image.sample(1, 0, 0), 132);
    }

    void opensTiffOfAnyDepth_data()
    {
        QTest::addColumn<int>("bits");
        QTest::addColumn<bool>("floating");
        for (const int bits : {2, 4, 8, 10, 12, 16})
            QTest::addRow("%d bits", bits) << bits << false;
        QTest::newRow("half floats") << 16 << true;
    }

    void opensTiffOfAnyDepth()
    {
        QFETCH(int, bits);
        QFETCH(bool, floating);
        const int white = (1 << bits) - 1;
        const Image image = ramps({3, 16}, {37, 21});
        const auto stored = [&](int x, int y, int channel) -> quint16 {
            const double value = colorAt(image, std::min(x, 36), std::min(y, 20))[channel];
            return floating ? std::bit_cast<quint16>(qfloat16(srgbToLinear(value))) : qRound(value * white);
        };
        const Image result = pixelsOf(planarTiledTiff(image.size(), bits, floating, stored));
        QCOMPARE(result.format(), (PixelFormat{3, floating ? 32 : bits > 8 ? 16 : 8}));
        QCOMPARE_LE(levelsApart(result, image), floating ? 0.1 : 127.5 / white + 0.01);
    }

    void opensTiffOfLumaAndChroma()
    {
        const Image red = paint({8, 8}, {3, 8}, [](int, int) { return Rgba{76 / 255.0, 85 / 255.0, 1}; });
        QByteArray tiff = saved(red, ".tif");
        // Says YCbCr in place of RGB, and "not subsampled" in place of the sample format.
        tiff.replace(QByteArray::fromHex("0601 0300 01000000 0200"), QByteArray::fromHex("0601 0300 01000000 0600"));
        tiff.replace(tiff.indexOf(QByteArray::fromHex("5301 0300 03000000")), 12,
                     QByteArray::fromHex("1202 0300 02000000 0100 0100"));
        QCOMPARE_LE(levelsApart(colorAt(pixelsOf(tiff), 4, 4), {1, 0, 0, 1}), 1.5);
    }

    void spareTiffChannelIsNoTransparency()
    {
        const QByteArray tiff = saved(ramps({4, 8}), ".tif");
        const auto declaring = [&](const char* entry) {
            const qsizetype at = tiff.indexOf(QByteArray::fromHex("5201 0300 01000000 0200"));
            return pixelsOf(QByteArray(tiff).replace(at, 10, QByteArray::fromHex(entry)));
        };
        QVERIFY(identical(declaring("5201 0300 01000000 0000"), ramps({3, 8})));
        // Another tag in its place leaves the channel undeclared.
        QVERIFY(identical(declaring("4e01 0300 01000000 0400"), ramps({4, 8})));
    }

    void premultipliedFloatTiffKeepsItsColour()
    {
        const VImage light =
            (toVips(ramps({4, 8})) * 0 + std::vector{0.125, 0.125, 0.125, 0.5}).cast(VIPS_FORMAT_FLOAT);
        QByteArray tiff = saved(light, ".tif");
        tiff.replace(QByteArray::fromHex("5201 0300 01000000 0200"), QByteArray::fromHex("5201 0300 01000000 0100"));
        const double grey = linearToSrgb(0.25);
        QCOMPARE_LE(levelsApart(colorAt(pixelsOf(tiff), 4, 4), {grey, grey, grey, 0.5}), 0.01);
    }

    void inventsNoResolution()
    {
        QByteArray png = saved(ramps(), ".png[strip]");
        png.remove(png.indexOf("pHYs") - 4, png.contains("pHYs") ? 21 : 0);
        QVERIFY(!opened(png).metadata.pixelsPerInch);
        QVERIFY(!opened(saved(ramps(), ".jpg[strip]")).metadata.pixelsPerInch);
        const auto withUnit = [&](const QByteArray& unit) {
            const QByteArray exif = "49492a0008000000 0300 1a01 0500 01000000 32000000 1b01 0500 01000000 32000000"
                                    "2801 0300 01000000" +
                                    unit + "000000 00000000 64000000 01000000";
            return opened(withChunk(png, "eXIf", QByteArray::fromHex(exif))).metadata.pixelsPerInch;
        };
        QVERIFY(!withUnit("01"));
        QCOMPARE(withUnit("03").value(), QSizeF(254, 254));
    }

    void findsTheLocationInEveryFormat()
    {
        const QTemporaryDir folder;
        QStringList paths;
        for (const char* suffix : {".jpg", ".png", ".webp", ".tif", ".avif", ".heic", ".jxl"}) {
            paths << folder.filePath(QString("picture") + suffix);
            putFile(paths.last(), saved(ramps({3, 8}, {200, 150}), suffix + QString("[strip]")));
            QVERIFY(!openSource(paths.last()).metadata.hasLocation);
        }
        QCOMPARE(QProcess::execute("exiftool", QStringList{"-q", "-q", "-m", "-GPSLatitude=12"} + paths), 0);
        for (const QString& path : std::as_const(paths))
            QVERIFY2(openSource(path).metadata.hasLocation, qPrintable(path));
    }

    void deepHeifReachesWhite()
    {
        const Image white = paint({64, 64}, {4, 16}, [](int, int) { return Rgba{1, 1, 1, 1}; });
        QVERIFY(identical(pixelsOf(saved(white, ".avif[lossless,bitdepth=12,effort=0]")), white));
    }

    void floatTiffIsLinearLight()
    {
        const VImage light = toVips(ramps({3, 16})).colourspace(VIPS_INTERPRETATION_scRGB);
        const Image image = pixelsOf(saved(light, ".tif"));
        QCOMPARE(image.format(), (PixelFormat{3, 32}));
        QCOMPARE_LE(levelsApart(image, ramps({3, 16})), 0.01);
        QCOMPARE(pixelsOf(saved(light * 100, ".tif")).sample(0, 0, 0), 65'535);
        const Image odd = pixelsOf(saved(light.new_from_image({100, NAN, INFINITY}), ".tif"));
        const auto* values = reinterpret_cast<const float*>(odd.row(0));
        QCOMPARE(QList(values, values + 3), QList<float>({100, 0, 65'504}));
    }

    void appliesOrientation_data()
    {
        QTest::addColumn<QString>("how");
        for (const char* how : {".jpg[Q=100]", ".png", ".webp[lossless]", ".tif", ".tif[tile]"})
            QTest::newRow(how) << how;
    }

    void appliesOrientation()
    {
        QFETCH(QString, how);
        for (int code = 1; code <= 8; ++code) {
            VImage stored = toVips(ramps({3, 8}, {50, 37})).copy();
            setBlob(stored, VIPS_META_EXIF_NAME, QByteArray::fromHex("457869660000 49492a0008000000 0000 00000000"));
            stored.set(VIPS_META_ORIENTATION, code);
            QCOMPARE_LE(levelsApart(pixelsOf(saved(stored, how)), pixelsOf(saved(stored.autorot(), ".png"))), 4.5);
        }
    }

    void appliesOrientationThatFollowsThePixels()
    {
        const QByteArray exif = QByteArray::fromHex("49492a0008000000 0100 1201 0300 01000000 06000000 00000000");
        QCOMPARE(pixelsOf(withChunk(saved(ramps(), ".png[strip]"), "eXIf", exif, "IEND")).size(), QSize(48, 64));
        const QByteArray text = "\nexif\n      32\n457869660000" + exif.toHex() + '\n';
        const QByteArray chunk = "Raw profile type exif" + QByteArray(2, 0) + qCompress(text).mid(4);
        QCOMPARE(pixelsOf(withChunk(saved(ramps(), ".png[strip]"), "zTXt", chunk, "IEND")).size(), QSize(48, 64));
    }

    void opensTheFirstFrameAndSaysSo()
    {
        const auto flat = [](double red) {
            return paint({64, 64}, {3, 8}, [=](int, int) { return Rgba{red, 0, 0, 1}; });
        };
        VImage frames = toVips(flat(1)).join(toVips(flat(0)), VIPS_DIRECTION_VERTICAL).copy();
        frames.set(VIPS_META_PAGE_HEIGHT, 64);
        for (const char* how : savable({".gif", ".webp[lossless]", ".tif", ".heic[Q=100]"})) {
            const Source source = opened(saved(frames, how));
            QCOMPARE_LE(levelsApart(source.picture.pixels->image(), flat(1)), 3);
            VERIFY_CONTAINS(source.notes().join(' '), "only the first");
            QVERIFY(source.hasMoreFrames);
        }
        for (const char* how : savable({".gif"}))
            VERIFY_CONTAINS(errorOf([&] { opened(saved(frames, how).chopped(9)); }), "cut off");
        const QByteArray apng = withChunk(saved(flat(1), ".png"), "acTL", QByteArray::fromHex("00000002 00000000"));
        VERIFY_CONTAINS(opened(apng).notes().join(' '), "only the first");
    }

    void opensTiffOfJpegTiles()
    {
        const Image image = ramps({3, 8}, {256, 128}); // Whole tiles, since their padding would bleed in.
        QCOMPARE_LE(levelsApart(pixelsOf(saved(image, ".tif[compression=jpeg,tile,Q=85]")), image), 12);
    }

    void opensTiffOfOneLargeStrip()
    {
        const Image image = paint({8000, 3000}, {3, 8}, [](int x, int) { return Rgba{x / 8000.0, 0.5, 0, 1}; });
        QVERIFY(identical(pixelsOf(saved(image, ".tif[compression=deflate,tile-height=3008]")), image));
    }

    void forgivesStrayBytesInJpeg()
    {
        const QByteArray clean = noisyFile(".jpg");
        QByteArray odd = clean;
        odd.insert(odd.indexOf("\xff\xdb"), "abc").append("trailer");
        QVERIFY(identical(pixelsOf(odd), pixelsOf(clean)));
        VERIFY_CONTAINS(opened(odd).notes().join(' '), "irregular data");
    }

    void goesByContentAndReadsAfresh()
    {
        const QTemporaryDir folder;
        const QString path = folder.filePath("照片 [shrink=2].JPG[Q=1]");
        for (const QSize size : {QSize(64, 48), QSize(30, 20)}) {
            putFile(path, saved(ramps({3, 8}, size), ".png"));
            const Source source = openSource(path);
            QCOMPARE(source.format->title, "PNG");
            QCOMPARE(source.name, "照片 [shrink=2].JPG[Q=1]");
            QCOMPARE(source.picture.size(), size);
        }
    }

    void pictureOutlivesItsSource()
    {
        const Image image = hardPicture({500, 900}, {3, 8});
        const Picture picture = decodeSource(saved(image, ".png"), "name").picture;
        picture.pixels->waitForRows(900);
        QVERIFY(identical(picture.pixels->image(), image));
    }

    void pastedPixelsAreKeptExactly()
    {
        const Image image = ramps({4, 16});
        QVERIFY(identical(pixelsOf(sourceFromImage(image.toQImage(), "Pasted").file.bytes()), image));
    }
};

QTEST_GUILESS_MAIN(OpenTest)
#include "open_test.moc"
