#include "io/formats/jpeg/jpeg.h"
#include "io/codecs/saver.h"

namespace sfumato {
namespace {

void writeJpeg(const ProgressiveImage& pixels, const Encoding& encoding, const ByteSink& sink, const Progress& progress)
{
    saveWithVips(pixels, encoding, sink, progress, [&](const vips::VImage& image, const vips::VTarget& target) {
        requireVipsOperation("jpegsave_target");
        const auto chroma = encoding.quality >= 90 ? VIPS_FOREIGN_SUBSAMPLE_OFF : VIPS_FOREIGN_SUBSAMPLE_ON;
        image.jpegsave_target(target, vips::VImage::option()
                                          ->set("strip", holdsOnlyPixels(encoding))
                                          ->set("Q", encoding.quality)
                                          ->set("subsample_mode", chroma));
    });
}

} // namespace

FileFormat jpegFormat()
{
    return {
        .title = "JPEG",
        .extensions = {"jpg", "jpeg", "jpe", "jfif"},
        .mediaTypes = {"image/jpeg"},
        .recognises = [](const QByteArray& start) { return hasMagic(start, 0, {"\xff\xd8"}); },
        .checkHeader = [](const QByteArray& bytes) { openJpeg(bytes); },
        .holds = {.depths = {8},
                  .longestSide = 65'500,
                  .defaultQuality = 92,
                  .colorSpace = true,
                  .exif = true,
                  .xmp = true,
                  .pixelRatio = true},
        .codec = {.open = openJpeg, .depthMap = readJpegDepthMap, .write = writeJpeg, .writesAsItGoes = true},
    };
}

} // namespace sfumato
