#include "io/helper/program/avif_reader.h"

#include "core/error.h"
#include "core/limits.h"
#include "core/parallel.h"
#include "core/text.h"
#include "io/codecs/heif_boxes.h"
#include "io/color/code_points.h"
#include "io/frames/chunks.h"
#include "io/helper/program/frames.h"
#include "io/helper/program/heif_framing.h"
#include "io/helper/program/heif_reader.h"

#include <avif/avif.h>

namespace sfumato {
namespace {

QByteArray bytesOf(const avifRWData& data)
{
    return {reinterpret_cast<const char*>(data.data), static_cast<qsizetype>(data.size)};
}

HeifFraming framingOf(const avifImage& image)
{
    HeifFraming framing(QSize(image.width, image.height));
    if (const avifCleanApertureBox& box = image.clap; image.transformFlags & AVIF_TRANSFORM_CLAP)
        framing.crop({box.widthN, box.widthD, box.heightN, box.heightD, box.horizOffN, box.horizOffD, box.vertOffN,
                      box.vertOffD});
    if (image.transformFlags & AVIF_TRANSFORM_IROT)
        framing.turnAnticlockwise(image.irot.angle);
    if (image.transformFlags & AVIF_TRANSFORM_IMIR)
        framing.mirror(std::bit_cast<quint8>(image.imir)); // Its one field has had two names.
    return framing;
}

/// libavif 0.11 takes any auxiliary track for alpha.
bool hasOnlyDepthTrack(const QByteArray& bytes)
{
    return std::ranges::any_of(boxesIn(bytes), [](const IsoBox& box) {
        return box.type == "moov" && box.content.contains("auxiliary:depth") &&
               !box.content.contains("auxiliary:alpha");
    });
}

/// As RGB with straight alpha, in the full range of `pixels`.
void decodeNextFrame(avifDecoder& decoder, const vips::VImage& pixels)
{
    if (const avifResult result = avifDecoderNextImage(&decoder); result != AVIF_RESULT_OK)
        throw Error(result == AVIF_RESULT_TRUNCATED_DATA ? cutOffMessage() : damageMessage(avifResultToString(result)));
    avifImage* frame = decoder.image;
    if (QSize(frame->width, frame->height) != QSize(pixels.width(), pixels.height()))
        throw Error(damageMessage(Text::tr("the picture is not of the size that its header says")));
    if (frame->yuvFormat == AVIF_PIXEL_FORMAT_YUV400)
        frame->matrixCoefficients = AVIF_MATRIX_COEFFICIENTS_BT601; // Any will do for grey, but not all are taken.

    if (pixels.bands() == 3)
        avifImageFreePlanes(frame, AVIF_PLANES_A);

    avifRGBImage rgb;
    avifRGBImageSetDefaults(&rgb, frame);
    rgb.format = pixels.bands() == 4 ? AVIF_RGB_FORMAT_RGBA : AVIF_RGB_FORMAT_RGB;
    rgb.depth = pixels.format() == VIPS_FORMAT_USHORT ? 16 : 8;
    rgb.avoidLibYUV = frame->yuvRange == AVIF_RANGE_LIMITED; // There its shortcuts dull strong blues.
    rgb.pixels = VIPS_IMAGE_ADDR(pixels.get_image(), 0, 0);
    rgb.rowBytes = VIPS_IMAGE_SIZEOF_LINE(pixels.get_image());
    if (avifImageYUVToRGB(frame, &rgb) != AVIF_RESULT_OK)
        throw Error(unsupportedMessage(Text::tr("AVIF with the colour matrix %1").arg(frame->matrixCoefficients)));
}

/// Null if libavif does not take the header.
std::shared_ptr<avifDecoder> avifDecoderFor(const QByteArray& file)
{
    const QByteArray bytes = withPlainBoxes(file);
    // The copy in the deleter keeps the bytes for as long as the decoder reads them.
    std::shared_ptr<avifDecoder> decoder(avifDecoderCreate(), [bytes](avifDecoder* done) { avifDecoderDestroy(done); });
    decoder->maxThreads = workerCount();
    decoder->strictFlags = AVIF_STRICT_DISABLED; // Earlier encoders wrote sound pictures that break these rules.
    decoder->imageDimensionLimit = maxSide;
    if (avifDecoderSetIOMemory(decoder.get(), reinterpret_cast<const uint8_t*>(bytes.data()), bytes.size()) !=
            AVIF_RESULT_OK ||
        avifDecoderParse(decoder.get()) != AVIF_RESULT_OK)
        return {};

    return decoder;
}

/// Its `fill` decodes the decoder's next frame.
StoredImage nextAvifFrame(const std::shared_ptr<avifDecoder>& decoder, const QByteArray& bytes)
{
    const avifImage& image = *decoder->image;
    const vips::VImage pixels =
        newVipsImage(QSize(image.width, image.height), decoder->alphaPresent && !hasOnlyDepthTrack(bytes) ? 4 : 3,
                     image.depth > 8 ? VIPS_FORMAT_USHORT : VIPS_FORMAT_UCHAR);
    StoredImage stored{.pixels = framingOf(image).appliedTo(pixels),
                       .fill = [=] { decodeNextFrame(*decoder, pixels); }};
    setBlob(stored.pixels, VIPS_META_EXIF_NAME, bytesOf(image.exif));
    setBlob(stored.pixels, VIPS_META_XMP_NAME, bytesOf(image.xmp));
    applyHeifColor(stored, bytesOf(image.icc), {image.colorPrimaries, image.transferCharacteristics});
    if (decoder->imageCount > 1)
        stored.noteMoreFrames();
    return stored;
}

/// libavif before 1.0 does not tell. The track lasts so many times as long as its edit list's one repeating edit.
int playsOfAvif(const QByteArray& bytes, quint64 once)
{
    const auto inner = [](QByteArrayView content, const char* type) { return contentOf(boxesIn(content), type); };
    const QByteArrayView track = inner(inner(bytes, "moov"), "trak");
    const QByteArrayView edits = inner(inner(track, "edts"), "elst");
    if (edits.isEmpty())
        return 0;
    if ((bigEndianAt(edits, 0, 4) & 1) == 0)
        return 1;
    const QByteArrayView header = inner(track, "tkhd");
    const bool isLong = bigEndianAt(header, 0, 1) == 1;
    const quint32 whole = bigEndianAt(header, isLong ? 32 : 20, 4);
    return whole == 0xffff'ffff || once == 0 ? 0 : int(std::min<quint64>((whole + once - 1) / once, 0xffff));
}

} // namespace

std::optional<StoredImage> readAvif(const QByteArray& bytes)
{
    const std::shared_ptr<avifDecoder> decoder = avifDecoderFor(bytes);
    return decoder ? std::optional(nextAvifFrame(decoder, bytes)) : std::nullopt;
}

FrameSource avifFrames(const QByteArray& bytes)
{
    const std::shared_ptr<avifDecoder> decoder = avifDecoderFor(bytes);
    if (!decoder)
        return {};
    FrameTable table{.plays = playsOfAvif(withPlainBoxes(bytes), decoder->durationInTimescales)};
    for (int index = 0; index < std::min(decoder->imageCount, maxFrames + 1); ++index) {
        avifImageTiming timing{};
        static_cast<void>(avifDecoderNthImageTiming(decoder.get(), index, &timing));
        const auto milliseconds = [](double seconds) { return qRound(std::min(1000 * seconds, 1e9)); };
        table.delays << milliseconds(timing.pts + timing.duration) - milliseconds(timing.pts);
    }
    const auto next = [decoder, &bytes] {
        StoredImage frame = nextAvifFrame(decoder, bytes);
        std::exchange(frame.fill, {})();
        return frame;
    };
    return {table, next};
}

} // namespace sfumato
