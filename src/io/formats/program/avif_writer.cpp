#include "core/parallel.h"
#include "io/codecs/saver.h"
#include "io/color/code_points.h"
#include "io/color/profiles.h"
#include "io/formats/program/heif.h"

#include <avif/avif.h>

namespace sfumato {
namespace {

void describeAvif(avifImage& image, const Encoding& encoding)
{
    const auto attach = [&](const auto& setter, const QByteArray& bytes) {
        if (!bytes.isEmpty())
            static_cast<void>(setter(&image, reinterpret_cast<const uint8_t*>(bytes.data()), bytes.size()));
    };
    const auto highRange = CodePoints::ofPqOrHlgProfile(encoding.profile);
    if (highRange || encoding.profile.isEmpty()) {
        image.colorPrimaries = highRange.value_or(CodePoints()).primaries;
        image.transferCharacteristics = highRange.value_or(CodePoints()).transfer;
    } else {
        attach(avifImageSetProfileICC, asRgbProfile(encoding.profile));
    }
    image.matrixCoefficients = highRange ? AVIF_MATRIX_COEFFICIENTS_BT2020_NCL : AVIF_MATRIX_COEFFICIENTS_BT601;
    attach(avifImageSetMetadataExif, exifWithResolution(encoding));
    attach(avifImageSetMetadataXMP, encoding.metadata.xmp);
    if (!encoding.metadata.densityRatio.isEmpty()) {
        const QSize ratio = wholeRatio(encoding.metadata.densityRatio);
        image.transformFlags |= AVIF_TRANSFORM_PASP;
        image.pasp = {static_cast<uint32_t>(ratio.height()), static_cast<uint32_t>(ratio.width())};
    }
}

} // namespace

void writeAvif(const Image& image, const Encoding& encoding, const ByteSink& sink)
{
    const auto require = [&](avifResult result) {
        if (result != AVIF_RESULT_OK)
            throw encodingFailure(encoding, avifResultToString(result));
    };
    // 12 bits lie outside the profiles that AVIF defines.
    const Owned<avifImage, avifImageDestroy> stored(
        avifImageCreate(image.width(), image.height(), image.format().depth == 8 ? 8 : 10,
                        encoding.quality >= 90 ? AVIF_PIXEL_FORMAT_YUV444 : AVIF_PIXEL_FORMAT_YUV420));
    describeAvif(*stored, encoding);

    const Image color = asColor(image);
    avifRGBImage rgb;
    avifRGBImageSetDefaults(&rgb, stored.get());
    rgb.format = color.format().hasAlpha() ? AVIF_RGB_FORMAT_RGBA : AVIF_RGB_FORMAT_RGB;
    rgb.depth = color.format().depth;
    rgb.avoidLibYUV = AVIF_TRUE; // It rounds more coarsely.
    rgb.pixels = reinterpret_cast<uint8_t*>(color.row(0));
    rgb.rowBytes = color.bytesPerRow();
    require(avifImageRGBToYUV(stored.get(), &rgb));

    const Owned<avifEncoder, avifEncoderDestroy> encoder(avifEncoderCreate());
    encoder->maxThreads = std::max(2, workerCount()); // With only one, the bytes would differ.
    encoder->speed = 7;
    encoder->minQuantizer = encoder->maxQuantizer =
        ((100 - encoding.quality) * AVIF_QUANTIZER_WORST_QUALITY + 50) / 100;
    encoder->minQuantizerAlpha = encoder->maxQuantizerAlpha = AVIF_QUANTIZER_LOSSLESS;
    avifRWData file{};
    const Owned<avifRWData, avifRWDataFree> release(&file);
    require(avifEncoderWrite(encoder.get(), stored.get(), &file));
    sink({file.data, static_cast<qsizetype>(file.size)});
}

} // namespace sfumato
