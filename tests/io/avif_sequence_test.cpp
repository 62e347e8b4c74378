#include "fixtures.h"
#include "io/frames/chunks.h"

#include <QTest>

#include <avif/avif.h>

#include <cstring>

using namespace sfumato;
using namespace sfumato::test;

namespace {

constexpr int frameCount = 3;

/// Grey at half alpha.
QByteArray translucentSequence()
{
    constexpr int edge = 64;
    const Owned<avifImage, avifImageDestroy> image(avifImageCreate(edge, edge, 8, AVIF_PIXEL_FORMAT_YUV400));
    (void)avifImageAllocatePlanes(image.get(), AVIF_PLANES_ALL);
    std::memset(image->yuvPlanes[0], 200, std::size_t{edge} * image->yuvRowBytes[0]);
    std::memset(image->alphaPlane, 128, std::size_t{edge} * image->alphaRowBytes);
    const Owned<avifEncoder, avifEncoderDestroy> encoder(avifEncoderCreate());
    encoder->speed = AVIF_SPEED_FASTEST;
    for (int frame = 0; frame < frameCount; ++frame)
        (void)avifEncoderAddImage(encoder.get(), image.get(), 1, AVIF_ADD_IMAGE_FLAG_NONE);
    avifRWData file{};
    const Owned<avifRWData, avifRWDataFree> release(&file);
    if (avifEncoderFinish(encoder.get(), &file) != AVIF_RESULT_OK)
        throw Error("libavif cannot write the sequence");
    return {reinterpret_cast<const char*>(file.data), static_cast<qsizetype>(file.size)};
}

} // namespace

class AvifSequenceTest : public QObject {
    Q_OBJECT

private slots:
    /// As GPAC writes them.
    void opensWithAStillWhoseAlphaBelongsToNoItem()
    {
        QByteArray file = translucentSequence();
        const Source source = opened(file.replace(file.indexOf("auxl") + 8, 2, bigEndian(0, 2)));
        QCOMPARE(source.frames.count(), frameCount);
        QCOMPARE_LE(std::abs(source.picture.pixels->image().sample(8, 8, 3) - 128), 1);
    }

    void opensWithSoundAndNamesIt()
    {
        // The track of alpha is made one of sound, which has no width or height.
        QByteArray file = translucentSequence();
        const qsizetype header = file.lastIndexOf("tkhd") - 4;
        file.replace(header + bigEndianAt(file, header, 4) - 8, 8, QByteArray(8, 0));
        const Source source = opened(file.replace(file.lastIndexOf("hdlr") + 12, 4, "soun"));
        QCOMPARE(source.frames.count(), frameCount);
        QCOMPARE(source.extras, Extras{Extra::Sound});
    }
};

QTEST_GUILESS_MAIN(AvifSequenceTest)
#include "avif_sequence_test.moc"
