// Written with libwebp itself, since libvips 8.14 cannot ask it to keep colour under zero alpha.

#include "core/text.h"
#include "io/codecs/saver.h"
#include "io/color/profiles.h"
#include "io/formats/webp/animation.h"
#include <webp/decode.h>

#include <QScopeGuard>

#include <webp/encode.h>
#include <webp/mux.h>

namespace sfumato {
namespace {

void compressWebP(const Image& color, const Encoding& encoding, WebPMemoryWriter& output)
{
    WebPConfig config{};
    WebPPicture picture{};
    if (!WebPConfigInit(&config) || !WebPPictureInit(&picture))
        throw encodingFailure(encoding, Text::tr("libwebp is of another version"));
    const Owned<WebPPicture, WebPPictureFree> release(&picture);
    config.lossless = picture.use_argb = encoding.quality == 100 ? 1 : 0;
    if (!config.lossless)
        config.quality = static_cast<float>(encoding.quality);
    config.exact = encoding.keepsHiddenColor ? 1 : 0;
    picture.width = color.width();
    picture.height = color.height();
    picture.writer = WebPMemoryWrite;
    picture.custom_ptr = &output;
    const auto importRows = color.format().hasAlpha() ? WebPPictureImportRGBA : WebPPictureImportRGB;
    if (!importRows(&picture, reinterpret_cast<const uint8_t*>(color.row(0)), static_cast<int>(color.bytesPerRow())) ||
        !WebPEncode(&config, &picture))
        throw encodingFailure(encoding, Text::tr("libwebp gives error %1").arg(picture.error_code));
}

void writeWebP(const Image& image, const Encoding& encoding, const ByteSink& sink)
{
    WebPMemoryWriter compressed;
    WebPMemoryWriterInit(&compressed);
    const Owned<WebPMemoryWriter, WebPMemoryWriterClear> releaseCompressed(&compressed);
    compressWebP(asColor(image), encoding, compressed);

    const WebPData bare{compressed.mem, compressed.size};
    const Owned<WebPMux, WebPMuxDelete> container(WebPMuxCreate(&bare, 0));
    constexpr int exifSignatureSize = 6; // WebP holds the block without it.
    for (const auto& [name, bytes] : {std::pair{"ICCP", asRgbProfile(encoding.profile)},
                                      {"EXIF", exifWithResolution(encoding).mid(exifSignatureSize)},
                                      {"XMP ", encoding.metadata.xmp}}) {
        const WebPData chunk{reinterpret_cast<const uint8_t*>(bytes.data()), static_cast<std::size_t>(bytes.size())};
        if (!bytes.isEmpty() && WebPMuxSetChunk(container.get(), name, &chunk, 1) != WEBP_MUX_OK)
            throw std::bad_alloc();
    }
    WebPData file{};
    const auto releaseFile = qScopeGuard([&] { WebPDataClear(&file); });
    if (WebPMuxAssemble(container.get(), &file) != WEBP_MUX_OK)
        throw std::bad_alloc();
    sink({file.bytes, static_cast<qsizetype>(file.size)});
}

void checkWebpHeader(const QByteArray& bytes)
{
    int width = 0;
    int height = 0;
    if (WebPGetInfo(reinterpret_cast<const uint8_t*>(bytes.data()), bytes.size(), &width, &height))
        checkPictureSize(width, height);
}

} // namespace

StoredImage readWebp(const QByteArray& bytes)
{
    return {loadWithVips("webpload_source", bytes, {.intoMemory = true})};
}

FileFormat webpFormat()
{
    return {
        .title = "WebP",
        .extensions = {"webp"},
        .mediaTypes = {"image/webp"},
        .recognises =
            [](const QByteArray& start) { return hasMagic(start, 0, {"RIFF"}) && hasMagic(start, 8, {"WEBP"}); },
        .checkHeader = checkWebpHeader,
        .holds = {.depths = {8},
                  .longestSide = 16'383,
                  .defaultQuality = 90,
                  .frames = Holdings::Frames::Animation,
                  .alpha = true,
                  .colorSpace = true,
                  .exif = true,
                  .xmp = true,
                  .pixelRatio = true},
        .codec = {.read = readWebp, .frames = webpFrames, .write = onceFinished<writeWebP>, .frameWriter = webpWriter},
    };
}

} // namespace sfumato
