#include "io/helper/program/frames.h"

#include "io/color/profiles.h"
#include "io/helper/remote_decoding.h"

namespace sfumato {

FrameSource framesOf(const QByteArray& bytes)
{
    static const QHash<QString, FrameSource (*)(const QByteArray&)> sources{
        {"PNG", apngFrames}, {"AVIF", avifFrames}, {"GIF", gifFrames}, {"TIFF", tiffPages}, {"WebP", webpFrames}};
    const auto open = sources.value(readerFor(bytes).title);
    return open ? open(bytes) : FrameSource();
}

FrameTable frameTableOf(const QByteArray& bytes)
{
    const FrameTable table = framesOf(bytes).table;
    return table.count() > 1 ? table : FrameTable();
}

void sendFrames(CodecChannel& channel, const QByteArray& bytes, int first)
{
    const FrameSource frames = framesOf(bytes);
    for (int index = frames.at ? first : 0; index < frames.table.count(); ++index) {
        const StoredImage frame = frames.at ? frames.at(index) : frames.next();
        if (index >= first)
            sendDecoded(channel, frame, true);
    }
}

vips::VImage withRgbaBands(const vips::VImage& pixels)
{
    const bool isDeep = pixels.format() == VIPS_FORMAT_USHORT;
    const vips::VImage rgb = pixels.bands() < 3 ? pixels[0].bandjoin(pixels[0]).bandjoin(pixels) : pixels;
    return (rgb.bands() == 3 ? rgb.bandjoin(isDeep ? 65'535 : 255) : rgb)
        .copy(vips::VImage::option()->set("interpretation",
                                          isDeep ? VIPS_INTERPRETATION_RGB16 : VIPS_INTERPRETATION_sRGB));
}

StoredImage inPlaceOf(StoredImage still, const vips::VImage& rgba)
{
    vips::VImage pixels = rgba.copy();
    setBlob(pixels, VIPS_META_ICC_NAME, asRgbProfile(blobOf(still.pixels, VIPS_META_ICC_NAME)));
    pixels.set(VIPS_META_ORIENTATION, vips_image_get_orientation(still.pixels.get_image()));
    still.pixels = pixels;
    still.fill = {};
    return still;
}

} // namespace sfumato
