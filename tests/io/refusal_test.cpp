#include "fixtures.h"
#include "support/files.h"
#include <QTemporaryDir>
#include <QTest>
#include <sys/resource.h>

using namespace sfumato;
using namespace sfumato::test;

class RefusalTest : public QObject {
    Q_OBJECT

private slots:
    void refusesCutOffFiles_data()
    {
        QTest::addColumn<QString>("how");
        for (const char* how : savable({".jpg", ".jpg[interlace]", ".png", ".png[interlace]", ".webp", ".tif", ".gif",
                                        ".jxl", ".avif[effort=0]", ".heic", ".bmp"}))
            QTest::newRow(how) << how;
    }

    void refusesCutOffFiles()
    {
        QFETCH(QString, how);
        const QByteArray whole = noisyFile(how);
        for (const qsizetype size : {qsizetype{20}, whole.size() / 2, whole.size() * 9 / 10}) {
            const QString message = errorOf([&] { opened(whole.left(size)); });
            VERIFY_CONTAINS(message, "test file: ");
            VERIFY_CONTAINS(message, "cut off");
        }
    }

    void refusesDamage()
    {
        QByteArray png = noisyFile(".png");
        png[png.size() / 2] = static_cast<char>(~png[png.size() / 2]);
        VERIFY_CONTAINS(errorOf([&] { opened(png); }), "damaged");
        const QByteArray jpeg = noisyFile(".jpg");
        VERIFY_CONTAINS(errorOf([&] { opened(jpeg.left(jpeg.size() / 2) + "\xff\xd9"); }), "damaged");
    }

    void refusesDamagedTiff()
    {
        for (const char* how : {".tif[compression=deflate]", ".tif[compression=deflate,tile]"}) {
            QByteArray tiff = noisyFile(how);
            QCOMPARE(pixelsOf(tiff).size(), QSize(200, 300));
            tiff.replace(8, 200, QByteArray(200, '\xff'));
            VERIFY_CONTAINS(errorOf([&] { opened(tiff); }), "damaged");
        }
    }

    void refusesWhatIsNoKnownPicture()
    {
        VERIFY_CONTAINS(errorOf([] { opened({}); }), "empty");
        VERIFY_CONTAINS(errorOf([] { openSource("no such.png"); }), "no such.png: there is no such file");
        // libvips or ImageMagick would open all but the first.
        for (const char* bytes : {"BMW prices of this year", "P2 1 1 255 0\n",
                                  "#define a_width 1\n#define a_height 1\n", "<svg width='9' height='9'/>"})
            VERIFY_CONTAINS(errorOf([&] { opened(bytes); }), "not a picture");
    }

    void namesWhatIsNotSupported()
    {
        QByteArray deepJpeg = saved(ramps(), ".jpg[strip]");
        deepJpeg[deepJpeg.indexOf("\xff\xc0") + 4] = 12;
        for (const auto& [bytes, name] : {std::pair{withChunk(saved(ramps(), ".png"), "CgBI", "abcd", "IHDR"), "CgBI"},
                                          {"8BPS" + QByteArray(40, 1), "PSD"},
                                          {deepJpeg, "precision 12"},
                                          {saved(ramps(), ".heic").replace("hvc1", "vvc1"), "vvc1"}}) {
            const QString message = errorOf([&] { opened(bytes); });
            VERIFY_CONTAINS(message, name);
            QVERIFY2(!message.contains("damaged"), qPrintable(message));
        }
        VERIFY_CONTAINS(errorOf([] { requireVipsOperation("absentload_source"); }),
                        "lacks the module that provides absentload");
    }

    void refusesHugePicturesFromTheHeader()
    {
        QByteArray png = saved(ramps(), ".png");
        png.replace(16, 8, QByteArray::fromHex("00010000 00000001"));
        QByteArray jpeg = saved(ramps(), ".jpg[strip]");
        jpeg.replace(jpeg.indexOf("\xff\xc0") + 5, 4, QByteArray::fromHex("7530 7530"));
        QByteArray bmp = noisyFile(".bmp");
        bmp.replace(18, 8, QByteArray::fromHex("30750000 30750000"));
        for (const QByteArray& bytes : {png, jpeg, bmp})
            VERIFY_CONTAINS(errorOf([&] { decodeSource(bytes, "huge"); }), "500 megapixels and 65535 pixels a side");
    }

    void refusesLargeFilesUnread()
    {
        QByteArray bmp = noisyFile(".bmp");
        bmp.replace(18, 8, QByteArray::fromHex("30750000 30750000"));
        QByteArray tiff = saved(ramps(), ".tif");
        tiff.replace(QByteArray::fromHex("0001 0300 01000000 4000 0000"),
                     QByteArray::fromHex("0001 0400 01000000 0000 0100"));
        const QTemporaryDir folder;
        const QString path = folder.filePath("large");
        for (const auto& [start, message] :
             {std::pair{bmp, "65535 pixels"}, {tiff, "65535 pixels"}, {"text", "not a picture"}}) {
            putFile(path, start);
            QVERIFY(QFile::resize(path, 3'000'000'000));
            VERIFY_CONTAINS(errorOf([&] { openSource(path); }), message);
        }
        rusage usage{};
        getrusage(RUSAGE_SELF, &usage);
        QCOMPARE_LT(usage.ru_maxrss, 2'000'000); // Kilobytes.

        putFile(path, saved(ramps(), ".jpg"));
        QVERIFY(QFile::resize(path, 40'000'000));
        QCOMPARE(openSource(path).picture.size(), QSize(64, 48));
    }
};

QTEST_GUILESS_MAIN(RefusalTest)
#include "refusal_test.moc"
