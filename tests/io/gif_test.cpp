#include "fixtures.h"
#include "io/formats/gif/gif_timing.h"
#include "io/frames/chunks.h"
#include "io/frames/frame_writer.h"
#include "io/media/frame_reader.h"
#include "support/files.h"

#include <QRandomGenerator>
#include <QTest>

#include <numeric>

using namespace sfumato;
using namespace sfumato::test;

namespace {

/// The palette is red, green, blue and white, and white is named as the background.
QByteArray gifHeader(QSize screen)
{
    return "GIF89a" + littleEndian(screen.width(), 2) + littleEndian(screen.height(), 2) +
           QByteArray::fromHex("81 03 00 ff0000 00ff00 0000ff ffffff");
}

/// `colors` has a letter of "rgbw" for each pixel, or one for all. A dot is transparent. Nothing is compressed.
QByteArray gifPatch(const QRect& area, const QByteArray& colors, int delay = 0, int disposal = 0, int flags = 0)
{
    QByteArray patch = "!\xf9\x04" + littleEndian(disposal << 2 | int(colors.contains('.')), 1) +
                       littleEndian(delay, 2) + littleEndian(4, 2) + ',';
    for (const int value : {area.x(), area.y(), area.width(), area.height()})
        patch += littleEndian(value, 2);
    patch += littleEndian(flags, 1) + '\7';
    for (int pixel = 0; pixel < area.width() * area.height(); ++pixel)
        patch += "\2\x80" + littleEndian(QByteArray("rgbw.").indexOf(colors[pixel % colors.size()]), 1);
    return patch + "\1\x81" + '\0';
}

QByteArray lettersOf(const Image& image)
{
    QByteArray letters;
    for (int pixel = 0; pixel < image.width() * image.height(); ++pixel) {
        const Rgba color = colorAt(image, pixel % image.width(), pixel / image.width());
        letters += color[3] == 0 ? '.' : "?rg?b??w"[int(color[0] + 2 * color[1] + 4 * color[2])];
    }
    return letters;
}

QByteArrayList framesAsLetters(const QByteArray& file)
{
    const Source source = opened(file);
    QByteArrayList frames;
    for (FrameReader reader(source, 0); reader.position() < source.frames.count();)
        frames << lettersOf(reader.next({}).picture.pixels->image());
    return frames;
}

} // namespace

class GifTest : public QObject {
    Q_OBJECT

private slots:
    void canvasHasItsStatedSizeAndStartsTransparent()
    {
        for (const QSize size : {QSize(30, 20), {640, 480}, {800, 600}, {1024, 768}, {2049, 20}, {20, 65'535}}) {
            const Image image = pixelsOf(gifHeader(size) + gifPatch({2, 3, 4, 1}, "g") + ';');
            QCOMPARE(image.size(), size);
            QCOMPARE(lettersOf(image.part({1, 3, 6, 2})), ".gggg.......");
        }
        QVERIFY(!pixelsOf(gifHeader({2, 1}) + gifPatch({0, 0, 2, 1}, "g") + ';').format().hasAlpha());
        QCOMPARE(lettersOf(pixelsOf(gifHeader({2, 1}) + ';')), "..");
        VERIFY_CONTAINS(errorOf([] { opened(gifHeader({65'535, 65'535}) + gifPatch({0, 0, 1, 1}, "r") + ';'); }),
                        "limit");
    }

    void patchesAreCutToTheCanvasUnlessItIsTooSmallForTheFirst()
    {
        QCOMPARE(framesAsLetters(gifHeader({2, 2}) + gifPatch({1, 1, 2, 2}, "rgbw") + gifPatch({5, 0, 1, 1}, "g") +
                                 gifPatch({1, 0, 3, 1}, "bww") + ';'),
                 QByteArrayList({"...r", "...r", ".b.r"}));
        for (const QSize screen : {QSize(0, 0), {1, 1}})
            QCOMPARE(lettersOf(pixelsOf(gifHeader(screen) + gifPatch({0, 0, 2, 2}, "rgbw") + ';')), "rgbw");
    }

    void framesAreDisposedOfAsTheyAsk()
    {
        QCOMPARE(framesAsLetters(gifHeader({4, 1}) + gifPatch({0, 0, 1, 1}, "w", 5, 3) +
                                 gifPatch({1, 0, 3, 1}, "r", 5, 1) + gifPatch({1, 0, 3, 1}, "g.g", 5, 3) +
                                 gifPatch({2, 0, 1, 1}, "b", 5, 2) + gifPatch({0, 0, 1, 1}, "g", 5) + ';'),
                 QByteArrayList({"w...", ".rrr", ".grg", ".rbr", "gr.r"}));
    }

    void interlacedRowsFindTheirPlaces()
    {
        QCOMPARE(lettersOf(pixelsOf(gifHeader({1, 9}) + gifPatch({0, 0, 1, 9}, "rrgbbwwww", 0, 0, 0x40) + ';')),
                 "rwbwgwbwr");
    }

    void tilesWithNoDelayAreOnePicture()
    {
        const Source source =
            opened(gifHeader({3, 1}) + gifPatch({0, 0, 1, 1}, "r") + gifPatch({1, 0, 2, 1}, "b") + ';');
        QCOMPARE(lettersOf(source.picture.pixels->image()), "rbb");
        QVERIFY(!source.hasMoreFrames);
    }

    void delaysAreThoseThatPlayersShow()
    {
        QByteArray file = gifHeader({1, 1}) + "!\xff\x0b" + "ANIMEXTS1.0" + QByteArray::fromHex("03 01 0400 00");
        for (const int delay : {0, 1, 2, 300})
            file += gifPatch({0, 0, 1, 1}, "r", delay);
        QVERIFY(opened(file + ';').frames == FrameTable::ofDelays({100, 100, 20, 3000}, 5));
    }

    void tenThousandFramesAreRead()
    {
        QByteArray file = gifHeader({2, 1});
        for (int frame = 1; frame < 10'000; ++frame)
            file += gifPatch({0, 0, 1, 1}, "r", 2);
        const Source source = opened(file + gifPatch({1, 0, 1, 1}, "b", 2) + ';');
        QCOMPARE(source.frames.count(), 10'000);
        QCOMPARE(lettersOf(FrameReader(source, 9999).next({}).picture.pixels->image()), "rb");
    }

    void onlyTheTrailerMayBeMissing()
    {
        const QByteArray first = gifHeader({2, 1}) + gifPatch({0, 0, 2, 1}, "r");
        const QByteArray second = gifPatch({0, 0, 2, 1}, "gb");
        for (const QByteArray& file : {first + second, first + '\0' + second + ";junk", first + second + "junk"})
            QCOMPARE(framesAsLetters(file), QByteArrayList({"rr", "gb"}));
        VERIFY_CONTAINS(opened(first).notes().join(' '), "irregular");
        QCOMPARE(opened(first + ';').notes(), QStringList());
        for (const qsizetype missing : {qsizetype{1}, qsizetype{5}, second.size() - 10, second.size() - 1})
            VERIFY_CONTAINS(errorOf([&] { opened((first + second).chopped(missing)); }), "cut off");
    }

    void timingKeepsTheLengthAndEveryFrameThatFits()
    {
        QCOMPARE(gifCentiseconds({40, 0, 25, 25}), QList({4, 10, 3, 2}));
        QCOMPARE(gifCentiseconds({5, 5, 5}), QList({2, 0, 2}));
        QRandomGenerator random(1);
        for (int round = 0; round < 2000; ++round) {
            QList<int> delays(random.bounded(40, 60));
            std::ranges::generate(delays, [&] { return random.bounded(1, 3 + round % 50); });
            const QList<int> written = gifCentiseconds(delays);
            QCOMPARE(std::reduce(written.begin(), written.end()), (std::reduce(delays.begin(), delays.end()) + 5) / 10);
            QVERIFY(!written.contains(1) && written.first() > 0 && written.last() > 0);
            for (qsizetype index = 0; index < delays.size(); ++index)
                QVERIFY(written[index] > 0 || delays[index] < 40);
        }
    }

    void fastAnimationKeepsItsLength()
    {
        for (const char* extension : savable({".gif"})) {
            const Source quick = opened(fileContent(SFUMATO_CARDS "quick.webp"));
            const QList<int> kept = gifCentiseconds(quick.frames.delays());
            const FileFormat& gif = exportFormat(extension + 1);
            QByteArray file;
            QByteArrayList expected;
            const auto writer =
                FrameWriter::create(quick.frames, [&](QByteArrayView piece) { file.append(piece); }, {}, gif);
            for (int index = 0; index < quick.frames.count(); ++index) {
                // What a frame that is left out changes must come with the next.
                const Image frame = paint(
                    {64, 1}, {3, 8}, [&](int x, int) { return Rgba{1.0 * (x <= index), 0, 1.0 * (x > index), 1}; });
                writer->add(frame, {&gif});
                if (kept[index] > 0)
                    expected << lettersOf(frame);
            }
            writer->finish();
            QCOMPARE(opened(file).frames.delays(), QList<int>(50, 20));
            QCOMPARE(framesAsLetters(file), expected);
        }
    }
};

QTEST_GUILESS_MAIN(GifTest)
#include "gif_test.moc"
