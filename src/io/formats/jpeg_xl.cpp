// libvips 8.14 opens the last frame of an animation, and gives a lossy picture that has a profile as 8 bits of linear
// sRGB, which bands the shadows and clips wide gamuts. So this format is read with libjxl itself.

#include "core/error.h"
#include "core/limits.h"
#include "core/text.h"
#include "io/codecs/readers.h"
#include "io/codecs/saver.h"
#include "io/color/code_points.h"
#include "io/color/profiles.h"
#include "io/formats/jpeg_xl/jpeg_xl_writer.h"
#include "io/helper/remote_decoding.h"

#include <QtEndian>

#include <jxl/decode_cxx.h>
#include <jxl/thread_parallel_runner_cxx.h>
#include <jxl/version.h>

#include <algorithm>
#include <cmath>

// Before 0.9, libjxl's questions about colour take a pixel format too, which they ignore.
#if JPEGXL_MAJOR_VERSION == 0 && JPEGXL_MINOR_VERSION < 9
#define SFUMATO_COLOR_OF(decoder) (decoder), nullptr
#else
#define SFUMATO_COLOR_OF(decoder) (decoder)
#endif

namespace sfumato {
namespace {

void requireJxl(bool succeeded)
{
    if (!succeeded)
        throw Error(Text::tr("the JPEG XL file is damaged, or of a kind that cannot be read"));
}

void decodeUntil(JxlDecoder* decoder, JxlDecoderStatus event)
{
    const JxlDecoderStatus status = JxlDecoderProcessInput(decoder);
    if (status == JXL_DEC_NEED_MORE_INPUT)
        throw Error(cutOffMessage());
    requireJxl(status == event);
}

/// Checks the size limits.
JxlBasicInfo startReading(JxlDecoder* decoder, const QByteArray& bytes)
{
    JxlDecoderSubscribeEvents(decoder, JXL_DEC_BASIC_INFO | JXL_DEC_COLOR_ENCODING | JXL_DEC_FULL_IMAGE);
    JxlDecoderSetInput(decoder, reinterpret_cast<const uint8_t*>(bytes.data()), bytes.size());
    decodeUntil(decoder, JXL_DEC_BASIC_INFO);
    JxlBasicInfo info{};
    JxlDecoderGetBasicInfo(decoder, &info);
    checkPictureSize(info.xsize, info.ysize);
    return info;
}

QByteArray jxlProfile(JxlDecoder* decoder, JxlColorProfileTarget target)
{
    std::size_t size = 0;
    requireJxl(JxlDecoderGetICCProfileSize(SFUMATO_COLOR_OF(decoder), target, &size) == JXL_DEC_SUCCESS);
    QByteArray profile(static_cast<qsizetype>(size), 0);
    requireJxl(JxlDecoderGetColorAsICCProfile(SFUMATO_COLOR_OF(decoder), target,
                                              reinterpret_cast<uint8_t*>(profile.data()), size) == JXL_DEC_SUCCESS);
    return profile;
}

std::optional<CodePoints> pqOrHlgOf(JxlDecoder* decoder)
{
    JxlColorEncoding named{};
    if (JxlDecoderGetColorAsEncodedProfile(SFUMATO_COLOR_OF(decoder), JXL_COLOR_PROFILE_TARGET_ORIGINAL, &named) !=
        JXL_DEC_SUCCESS)
        return {};
    constexpr int displayP3 = 12; // The format has one code for both kinds of P3, and tells them apart by their white.
    const bool isDisplayP3 = named.primaries == JXL_PRIMARIES_P3 && named.white_point == JXL_WHITE_POINT_D65;
    const CodePoints points{named.color_space == JXL_COLOR_SPACE_GRAY ? 1
                            : isDisplayP3                             ? displayP3
                                                                      : int{named.primaries},
                            named.transfer_function};
    return points.isHighDynamicRange() ? std::optional(points) : std::nullopt;
}

/// The first 64 KB of the first box of that type. Empty if there is none.
QByteArray jxlBox(const QByteArray& bytes, QByteArrayView wanted)
{
    const auto owner = JxlDecoderMake(nullptr);
    JxlDecoder* decoder = owner.get();
    JxlDecoderSubscribeEvents(decoder, JXL_DEC_BOX);
    JxlDecoderSetDecompressBoxes(decoder, JXL_TRUE);
    JxlDecoderSetInput(decoder, reinterpret_cast<const uint8_t*>(bytes.data()), bytes.size());
    while (JxlDecoderProcessInput(decoder) == JXL_DEC_BOX) {
        QByteArray type(sizeof(JxlBoxType), 0);
        JxlDecoderGetBoxType(decoder, type.data(), JXL_TRUE);
        if (type != wanted)
            continue;
        QByteArray box(0x10000, 0);
        JxlDecoderSetBoxBuffer(decoder, reinterpret_cast<uint8_t*>(box.data()), box.size());
        JxlDecoderProcessInput(decoder);
        box.chop(static_cast<qsizetype>(JxlDecoderReleaseBoxBuffer(decoder)));
        return box;
    }
    return {};
}

QByteArray jxlExif(const QByteArray& bytes)
{
    const QByteArray box = jxlBox(bytes, "Exif");
    return box.size() < 4 ? QByteArray() : box.mid(4 + qsizetype{qFromBigEndian<quint32>(box.data())});
}

Extras jxlExtras(JxlDecoder* decoder, const JxlBasicInfo& info, const QByteArray& bytes)
{
    Extras extras = jxlBox(bytes, "jhgm").isEmpty() ? Extras() : Extras{Extra::GainMap};
    for (uint index = 0; index < info.num_extra_channels; ++index) {
        JxlExtraChannelInfo channel{};
        JxlDecoderGetExtraChannelInfo(decoder, index, &channel);
        if (channel.type != JXL_CHANNEL_ALPHA && channel.type != JXL_CHANNEL_SPOT_COLOR)
            extras << (channel.type == JXL_CHANNEL_DEPTH ? Extra::DepthMap : Extra::OtherChannels);
    }
    return extras;
}

template <typename Sample>
void quantise(const std::vector<float>& values, void* samples)
{
    std::ranges::transform(values, static_cast<Sample*>(samples), [](float value) {
        return static_cast<Sample>(std::lround(std::clamp(value, 0.0F, 1.0F) * std::numeric_limits<Sample>::max()));
    });
}

/// Receives runs of float pixels from the decoder's threads.
struct JxlOutput {
    vips::VImage image;
    Transform toOriginal; ///< Between floats, which alone keep colours that lie outside sRGB.

    static void store(void* self, std::size_t x, std::size_t y, std::size_t count, const void* pixels)
    {
        const auto* output = static_cast<const JxlOutput*>(self);
        VipsImage* image = output->image.get_image();
        if (image->BandFmt == VIPS_FORMAT_FLOAT) {
            cmsDoTransform(output->toOriginal.get(), pixels, VIPS_IMAGE_ADDR(image, x, y), static_cast<uint>(count));
            return;
        }
        std::vector<float> values(count * image->Bands);
        cmsDoTransform(output->toOriginal.get(), pixels, values.data(), static_cast<uint>(count));
        (image->BandFmt == VIPS_FORMAT_UCHAR ? quantise<quint8> : quantise<quint16>)(values,
                                                                                     VIPS_IMAGE_ADDR(image, x, y));
    }
};

/// libjxl gives pixels in the profile `decoded`, and `pixels` takes them in `original`.
void decodeJxlFrame(JxlDecoder* decoder, const vips::VImage& pixels, const QByteArray& decoded,
                    const QByteArray& original)
{
    JxlOutput output{pixels};
    VipsImage* image = pixels.get_image();
    const uint channels = pixels.bands();
    decodeUntil(decoder, JXL_DEC_NEED_IMAGE_OUT_BUFFER);
    if (decoded == original) {
        const JxlDataType whole = pixels.format() == VIPS_FORMAT_USHORT ? JXL_TYPE_UINT16 : JXL_TYPE_UINT8;
        const JxlPixelFormat format{channels, pixels.format() == VIPS_FORMAT_FLOAT ? JXL_TYPE_FLOAT : whole,
                                    JXL_NATIVE_ENDIAN, 0};
        JxlDecoderSetImageOutBuffer(decoder, &format, VIPS_IMAGE_ADDR(image, 0, 0), VIPS_IMAGE_SIZEOF_IMAGE(image));
    } else {
        const uint alpha = 1 - channels % 2;
        const uint layout = CHANNELS_SH(channels - alpha) | EXTRA_SH(alpha) | FLOAT_SH(1) | BYTES_SH(4);
        output.toOriginal.reset(cmsCreateTransform(openProfile(decoded).get(), layout, openProfile(original).get(),
                                                   layout, INTENT_RELATIVE_COLORIMETRIC, cmsFLAGS_COPY_ALPHA));
        requireJxl(output.toOriginal != nullptr);
        const JxlPixelFormat format{channels, JXL_TYPE_FLOAT, JXL_NATIVE_ENDIAN, 0};
        JxlDecoderSetImageOutCallback(decoder, &format, JxlOutput::store, &output);
    }
    decodeUntil(decoder, JXL_DEC_FULL_IMAGE);
}

void checkJpegXlHeader(const QByteArray& bytes)
{
    // libjxl prints its complaints, so even this is left to the helper, which needs only the start of the file.
    try {
        openInHelper(bytes.left(1'000'000));
    } catch (const Error& error) {
        if (error.message() != cutOffMessage())
            throw;
    }
}

StoredImage readJpegXl(const QByteArray& bytes)
{
    const std::shared_ptr runner =
        JxlThreadParallelRunnerMake(nullptr, JxlThreadParallelRunnerDefaultNumWorkerThreads());
    const std::shared_ptr owner = JxlDecoderMake(nullptr);
    JxlDecoder* decoder = owner.get();
    JxlDecoderSetParallelRunner(decoder, JxlThreadParallelRunner, runner.get());
    JxlDecoderSetUnpremultiplyAlpha(decoder, JXL_TRUE);

    const JxlBasicInfo info = startReading(decoder, bytes);
    const uint channels = info.num_color_channels + (info.alpha_bits > 0 ? 1 : 0);

    decodeUntil(decoder, JXL_DEC_COLOR_ENCODING);
    const QByteArray original = jxlProfile(decoder, JXL_COLOR_PROFILE_TARGET_ORIGINAL);
    const QByteArray decoded = jxlProfile(decoder, JXL_COLOR_PROFILE_TARGET_DATA);

    const std::optional<CodePoints> points = pqOrHlgOf(decoder);
    const VipsBandFormat whole = info.bits_per_sample > 8 ? VIPS_FORMAT_USHORT : VIPS_FORMAT_UCHAR;
    const vips::VImage pixels = newVipsImage(QSize(info.xsize, info.ysize), channels,
                                             info.exponent_bits_per_sample > 0 && !points ? VIPS_FORMAT_FLOAT : whole);
    setBlob(pixels, VIPS_META_XMP_NAME, jxlBox(bytes, "xml "));
    setBlob(pixels, VIPS_META_EXIF_NAME, jxlExif(bytes));
    vips_image_set_int(pixels.get_image(), VIPS_META_ORIENTATION, 1); // libjxl has applied the orientation that counts.
    setBlob(pixels, VIPS_META_ICC_NAME, original);
    StoredImage stored{.pixels = pixels, .extras = jxlExtras(decoder, info, bytes)};
    stored.fill = [runner, owner, pixels, decoded, original] {
        decodeJxlFrame(owner.get(), pixels, decoded, original);
    };
    if (points)
        applyCodePoints(stored, *points);
    if (info.have_animation)
        stored.noteMoreFrames();
    return stored;
}

} // namespace

FileFormat jpegXlFormat()
{
    return {
        .title = "JPEG XL",
        .extensions = {"jxl"},
        .mediaTypes = {"image/jxl"},
        .recognises =
            [](const QByteArray& start) {
                return hasMagic(start, 0, {"\xff\x0a", std::string_view("\0\0\0\x0cJXL ", 8)});
            },
        .checkHeader = checkJpegXlHeader,
        .holds =
            {.depths = {8, 16}, .defaultQuality = 90, .alpha = true, .colorSpace = true, .pqAndHlg = true, .xmp = true},
        .codec = {.read = readJpegXl, .write = onceFinished<writeJpegXl>},
    };
}

} // namespace sfumato
