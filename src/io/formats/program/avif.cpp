
#include "core/error.h"
#include "core/limits.h"
#include "core/parallel.h"
#include "core/text.h"
#include "io/codecs/saver.h"
#include "io/color/code_points.h"
#include "io/formats/heif/heif_boxes.h"
#include "io/formats/heif/heif_items.h"
#include "io/formats/program/heif.h"
#include "io/formats/program/heif_framing.h"
#include "io/frames/chunks.h"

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
bool hasAlpha(const avifDecoder& decoder, const QByteArray& bytes)
{
    return decoder.alphaPresent && std::ranges::none_of(boxesIn(bytes), [](const IsoBox& box) {
               return box.type == "moov" && box.content.contains("auxiliary:depth") &&
                      !box.content.contains("auxiliary:alpha");
           });
}

/// As RGB with straight alpha, in the full range of `pixels`.
void decodeAvifFrame(avifDecoder& decoder, int index, const vips::VImage& pixels)
{
    // The pixels of the frame that it holds may have been changed below, so even that one is decoded anew.
    if (index == decoder.imageIndex)
        static_cast<void>(avifDecoderReset(&decoder));
    if (const avifResult result = avifDecoderNthImage(&decoder, index); result != AVIF_RESULT_OK)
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

/// Gives libavif only the bytes that it asks for.
struct AvifInput : avifIO {
    FileContent file;
    QByteArray piece;

    static avifResult readPiece(avifIO* io, uint32_t /*flags*/, uint64_t offset, std::size_t size, avifROData* out)
    {
        auto& input = static_cast<AvifInput&>(*io);
        try {
            if (offset > io->sizeHint)
                return AVIF_RESULT_IO_ERROR;
            input.piece = input.file.read(qint64(offset), qint64(std::min<uint64_t>(size, io->sizeHint)));
        } catch (const std::exception&) {
            return AVIF_RESULT_IO_ERROR;
        }
        *out = {reinterpret_cast<const uint8_t*>(input.piece.constData()), std::size_t(input.piece.size())};
        return AVIF_RESULT_OK;
    }
};

/// Null if libavif does not take the header.
std::shared_ptr<avifDecoder> avifDecoderFor(const FileContent& given)
{
    const FileContent file = withPlainBoxes(given);
    const auto input =
        std::make_shared<AvifInput>(AvifInput{{.read = AvifInput::readPiece, .sizeHint = uint64_t(file.size())}, file});
    // The copy in the deleter keeps the input for as long as the decoder reads it.
    std::shared_ptr<avifDecoder> decoder(avifDecoderCreate(), [input](avifDecoder* done) { avifDecoderDestroy(done); });
    avifDecoderSetIO(decoder.get(), input.get());
    decoder->maxThreads = workerCount();
    decoder->strictFlags = AVIF_STRICT_DISABLED; // Earlier encoders wrote sound pictures that break these rules.
    decoder->imageDimensionLimit = maxSide;
    return avifDecoderParse(decoder.get()) == AVIF_RESULT_OK ? decoder : nullptr;
}

/// Its `fill` decodes it.
StoredImage avifFrame(const std::shared_ptr<avifDecoder>& decoder, int index, bool withAlpha)
{
    const avifImage& image = *decoder->image;
    const vips::VImage pixels = newVipsImage(QSize(image.width, image.height), withAlpha ? 4 : 3,
                                             image.depth > 8 ? VIPS_FORMAT_USHORT : VIPS_FORMAT_UCHAR);
    StoredImage stored{.pixels = framingOf(image).appliedTo(pixels),
                       .fill = [=] { decodeAvifFrame(*decoder, index, pixels); }};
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
    QList<IsoBox> tracks = boxesIn(inner(bytes, "moov"));
    tracks.removeIf(isSoundTrack);
    const QByteArrayView track = contentOf(tracks, "trak");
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

FrameSource avifFrames(const FileContent& file)
{
    const QByteArray boxes = file.mapped();
    const auto decoder = HeifItems(boxes).hasTrack() ? avifDecoderFor(file) : nullptr;
    if (!decoder)
        return {};
    QList<Seconds> lengths;
    for (int index = 0; index < std::min(decoder->imageCount, maxFrames + 1); ++index) {
        avifImageTiming timing{};
        static_cast<void>(avifDecoderNthImageTiming(decoder.get(), index, &timing));
        lengths << (timing.timescale == 0 ? Seconds()
                                          : Seconds::of(qint64(timing.durationInTimescales), qint64(timing.timescale)));
    }
    const auto at = [decoder, withAlpha = hasAlpha(*decoder, boxes)](int index) {
        StoredImage frame = avifFrame(decoder, index, withAlpha);
        std::exchange(frame.fill, {})();
        return frame;
    };
    return {FrameTable::ofLengths(lengths, playsOfAvif(boxes, decoder->durationInTimescales)),
            [file, boxes] { return readHeif(boxes); }, at};
}

} // namespace

std::optional<StoredImage> readAvif(const QByteArray& bytes)
{
    const std::shared_ptr<avifDecoder> decoder = avifDecoderFor(bytes);
    return decoder ? std::optional(avifFrame(decoder, 0, hasAlpha(*decoder, bytes))) : std::nullopt;
}

HelperCodec avifCodec()
{
    return {"AVIF",
            {.read = readHeif, .frames = avifFrames, .depthMap = readHeifDepthMap, .write = onceFinished<writeAvif>}};
}

} // namespace sfumato
