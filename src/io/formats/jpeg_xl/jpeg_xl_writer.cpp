// libvips 8.14 cannot tag a picture as PQ or HLG.

#include "io/formats/jpeg_xl/jpeg_xl_writer.h"
#include "core/text.h"
#include "io/codecs/saver.h"
#include "io/color/code_points.h"
#include "io/color/interpretation.h"

#include <jxl/encode_cxx.h>
#include <jxl/thread_parallel_runner_cxx.h>

#include <cmath>

namespace sfumato {
namespace {

/// The scale of libjxl's own tools, on which a quality means about what it does in JPEG.
float jxlDistance(int quality)
{
    return static_cast<float>(quality >= 30 ? 0.1 + (100 - quality) * 0.09
                                            : 6.4 + std::pow(2.5, (30 - quality) / 5.0) / 6.25);
}

JxlBasicInfo jxlInfoOf(const Image& image, const Encoding& encoding)
{
    JxlBasicInfo info;
    JxlEncoderInitBasicInfo(&info);
    const PixelFormat format = image.format();
    info.xsize = image.width();
    info.ysize = image.height();
    info.bits_per_sample = format.depth;
    info.num_color_channels = format.isGrey() ? 1 : 3;
    info.num_extra_channels = format.hasAlpha() ? 1 : 0;
    info.alpha_bits = format.hasAlpha() ? format.depth : 0;
    info.uses_original_profile = encoding.quality == 100 ? JXL_TRUE : JXL_FALSE;
    if (const auto points = CodePoints::ofPqOrHlgProfile(encoding.profile))
        info.intensity_target = points->transfer == CodePoints::pq ? 10'000 : 1000;
    return info;
}

void nameHighRange(JxlColorEncoding& named, const CodePoints& points)
{
    constexpr int displayP3 = 12;
    named.transfer_function = static_cast<JxlTransferFunction>(points.transfer);
    if (points.primaries == JXL_PRIMARIES_SRGB || points.primaries == JXL_PRIMARIES_2100 ||
        points.primaries == displayP3) {
        named.primaries =
            points.primaries == displayP3 ? JXL_PRIMARIES_P3 : static_cast<JxlPrimaries>(points.primaries);
        return;
    }
    named.white_point = JXL_WHITE_POINT_CUSTOM;
    named.primaries = JXL_PRIMARIES_CUSTOM;
    const WhiteAndPrimaries own = chromaticitiesOf(points.profile());
    for (const auto& [xy, point] : {std::pair{&named.white_point_xy[0], own.white},
                                    {named.primaries_red_xy, own.red},
                                    {named.primaries_green_xy, own.green},
                                    {named.primaries_blue_xy, own.blue}}) {
        xy[0] = point.x();
        xy[1] = point.y();
    }
}

JxlEncoderStatus setJxlColor(JxlEncoder* encoder, const QByteArray& profile, bool isGrey)
{
    const auto points = CodePoints::ofPqOrHlgProfile(profile);
    if (!points && !profile.isEmpty()) {
        const QByteArray fitting = isGrey ? profile : asRgbProfile(profile);
        return JxlEncoderSetICCProfile(encoder, reinterpret_cast<const uint8_t*>(fitting.data()), fitting.size());
    }
    JxlColorEncoding named{};
    JxlColorEncodingSetToSRGB(&named, isGrey ? JXL_TRUE : JXL_FALSE);
    if (points)
        nameHighRange(named, *points);
    return JxlEncoderSetColorEncoding(encoder, &named);
}

} // namespace

void writeJpegXl(const Image& image, const Encoding& encoding, const ByteSink& sink)
{
    const auto runner = JxlThreadParallelRunnerMake(nullptr, JxlThreadParallelRunnerDefaultNumWorkerThreads());
    const auto owner = JxlEncoderMake(nullptr);
    JxlEncoder* encoder = owner.get();
    const auto require = [&](JxlEncoderStatus status) {
        if (status == JXL_ENC_ERROR)
            throw encodingFailure(encoding, Text::tr("libjxl gives error %1").arg(JxlEncoderGetError(encoder)));
    };
    const PixelFormat format = image.format();
    const JxlBasicInfo info = jxlInfoOf(image, encoding);
    require(JxlEncoderSetParallelRunner(encoder, JxlThreadParallelRunner, runner.get()));
    require(JxlEncoderSetBasicInfo(encoder, &info));
    require(setJxlColor(encoder, encoding.profile, format.isGrey()));
    if (const QByteArray& xmp = encoding.metadata.xmp; !xmp.isEmpty()) {
        require(JxlEncoderUseBoxes(encoder));
        require(JxlEncoderAddBox(encoder, "xml ", reinterpret_cast<const uint8_t*>(xmp.data()), xmp.size(), JXL_FALSE));
    }

    JxlEncoderFrameSettings* settings = JxlEncoderFrameSettingsCreate(encoder, nullptr);
    require(JxlEncoderFrameSettingsSetOption(settings, JXL_ENC_FRAME_SETTING_EFFORT, 5));
    if (encoding.keepsHiddenColor)
        require(JxlEncoderFrameSettingsSetOption(settings, JXL_ENC_FRAME_SETTING_KEEP_INVISIBLE, 1));
    require(encoding.quality == 100
                ? JxlEncoderSetFrameLossless(settings, JXL_TRUE)
                : JxlEncoderSetFrameDistance(settings, std::min(jxlDistance(encoding.quality), 15.0F)));
    const JxlPixelFormat layout{static_cast<uint>(format.channels),
                                format.depth == 8 ? JXL_TYPE_UINT8 : JXL_TYPE_UINT16, JXL_NATIVE_ENDIAN, 0};
    require(JxlEncoderAddImageFrame(settings, &layout, image.row(0), image.bytesPerRow() * image.height()));
    JxlEncoderCloseInput(encoder);

    std::vector<uint8_t> piece(1 << 20);
    for (JxlEncoderStatus status = JXL_ENC_NEED_MORE_OUTPUT; status == JXL_ENC_NEED_MORE_OUTPUT;) {
        uint8_t* end = piece.data();
        std::size_t room = piece.size();
        status = JxlEncoderProcessOutput(encoder, &end, &room);
        require(status);
        sink({piece.data(), end});
    }
}

} // namespace sfumato
