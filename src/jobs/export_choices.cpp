#include "jobs/export_choices.h"

#include "core/glow.h"
#include "core/text.h"
#include "io/frames/gif_timing.h"
#include "model/geometry.h"
#include "render/float_light.h"

namespace sfumato {
namespace {

constexpr float largestHalfFloat = 65'504;

int depthFor(const Source& source, const ExportOptions& options, const ExportFormat& format)
{
    if (format.holdsOnlyFloats())
        return 32;
    int depth = options.depth.value_or(source.picture.format().depth);
    while (!format.holdsDepth(depth))
        depth /= 2;
    return depth;
}

bool convertsToSrgb(const Source& source, const ExportOptions& options, const ExportFormat& format)
{
    const bool holdsRange = format.holdsPqAndHlg || depthFor(source, options, format) == 32;
    return options.toSrgb || !format.holdsColorSpace || (source.picture.space.isPqOrHlg() && !holdsRange);
}

bool halvesFloats(const ExportOptions& options, const ExportFormat& format)
{
    return format.holdsOnlyFloats() && options.depth == 16;
}

/// Whether the export shows the same directions in the same places. Only its size may differ.
bool keepsProjection(QSize source, const Recipe& recipe)
{
    const Framing& framing = recipe.framing;
    return croppedBounds(source, recipe) == QRect({}, source) && framing.quarterTurns == 0 && !framing.flipHorizontal &&
           !framing.flipVertical && framing.straightening == 0 && !framing.backdrop;
}

/// What remains true of the source's metadata after the framing.
Metadata framedMetadata(Metadata metadata, QSize source, const Recipe& recipe)
{
    const auto scaleOf = [](QSizeF from, QSizeF to) {
        return QSizeF(to.width() / from.width(), to.height() / from.height());
    };
    const Framing& framing = recipe.framing;
    if (framing.quarterTurns % 2 != 0) {
        metadata.densityRatio.transpose();
        if (metadata.pixelsPerInch)
            metadata.pixelsPerInch->transpose();
    }
    if (QSizeF& ratio = metadata.densityRatio; framing.size && !ratio.isEmpty()) {
        const QSizeF scale = scaleOf(turned(croppedBounds(source, recipe).size(), framing), *framing.size);
        ratio = {ratio.width() * scale.width() / scale.height(), ratio.height()};
        if (std::abs(ratio.width() / ratio.height() - 1) < 0.005)
            ratio = {};
    }
    metadata.panorama = keepsProjection(source, recipe)
                            ? scaledPanorama(metadata.panorama, scaleOf(source, outputSize(source, recipe)))
                            : Panorama();
    return metadata;
}

/// Light at alpha 0 counts as what it is, and not as it is stored.
bool hasFloatsOutside(const Image& image, float lowest, float highest)
{
    const PixelFormat format = image.format();
    for (int y = 0; format.isFloat() && y < image.height(); ++y) {
        const auto* pixel = reinterpret_cast<const float*>(image.row(y));
        for (int x = 0; x < image.width(); ++x, pixel += format.channels) {
            const float alpha = format.hasAlpha() ? pixel[format.channels - 1] : 1;
            const float scale = alpha <= resultGlowAlpha ? alpha : 1;
            const auto isOutside = [=](float value) { return value * scale < lowest || value * scale > highest; };
            if (std::any_of(pixel, pixel + format.channels, isOutside))
                return true;
        }
    }
    return false;
}

bool holdsXmp(const ExportFormat& format)
{
    return format.holdsColorSpace && format.codec != ExportFormat::Codec::Exr;
}

} // namespace

ImageRequest requestFor(const Source& source, const Recipe& recipe, const ExportOptions& options,
                        const ExportFormat& format)
{
    const auto background = options.background || format.holdsAlpha ? options.background : QColor(Qt::white);
    return {source.picture,
            recipe,
            depthFor(source, options, format),
            options.dither,
            convertsToSrgb(source, options, format),
            background};
}

Encoding encodingFor(const Source& source, const Recipe& recipe, const ExportOptions& options,
                     const ExportFormat& format, PixelFormat pixels)
{
    Metadata metadata = framedMetadata(source.metadata.filtered(options.metadata), source.picture.size(), recipe);
    // TIFF has no Exif here, and says in XMP what that would.
    const bool hasCredits =
        format.codec == ExportFormat::Codec::Tiff || (format.holdsExif && keepsCredits(options.metadata));
    metadata.xmp = xmpPacketOf(hasCredits ? metadata.credits : Credits(), metadata.panorama);

    const ColorSpace& space = source.picture.space;
    const bool toSrgb = convertsToSrgb(source, options, format);
    const auto isNear = [](double first, double second) { return std::abs(first - second) < 2e-3; };
    return {.format = &format,
            .quality = options.quality.value_or(format.defaultQuality),
            .profile = toSrgb ? srgbProfileFor(pixels) : space.profile,
            .metadata = metadata,
            .isSrgb =
                toSrgb || (space.hasSrgbCurves() && std::ranges::equal(space.toSrgb, ColorSpace::identity, isNear)),
            .keepsHiddenColor = options.bleeds,
            .halvesFloats = halvesFloats(options, format)};
}

QStringList exportNotes(const Source& source, const Recipe& recipe, const ExportOptions& options,
                        const ExportFormat& format)
{
    constexpr float roundingError = 1e-3F;
    const Image& pixels = source.picture.pixels->image();
    const Metadata metadata = source.metadata.filtered(options.metadata);
    QStringList notes;
    if (format.codec == ExportFormat::Codec::Gif && source.format != "GIF")
        notes << Text::tr("GIF holds 256 colours a frame and no partial transparency. PNG and WebP hold more.");
    if (format.codec == ExportFormat::Codec::Gif && writesAllFrames(source, options, format) &&
        gifCentiseconds(source.frames.delays).contains(0))
        notes << Text::tr("GIF shows at most 50 frames a second, so some are left out. PNG and WebP hold them all.");
    if (!source.extras.isEmpty())
        notes << noteOnExtras(source.extras);
    if (source.picture.space.isPqOrHlg() && !options.toSrgb && convertsToSrgb(source, options, format))
        notes << Text::tr(
                     "%1 cannot be tagged as HDR, so the picture is tone-mapped. PNG, AVIF and JPEG XL keep its range.")
                     .arg(format.title);
    if (depthFor(source, options, format) < 32 && hasFloatsOutside(pixels, -roundingError, 1 + roundingError))
        notes << Text::tr("Values above white or below black are clipped. EXR and 32-bit TIFF keep them.");
    if (halvesFloats(options, format) && hasFloatsOutside(pixels, -largestHalfFloat, largestHalfFloat))
        notes << Text::tr("Values above 65504 are clipped. 32 bits keep them.");
    else if (constexpr auto most = static_cast<float>(mostFloatLight);
             depthFor(source, options, format) == 32 && !onlyMovesFloats(requestFor(source, recipe, options, format)) &&
             hasFloatsOutside(pixels, -most, most))
        notes << Text::tr("Values above a million million are clipped. An export with no edits keeps them.");
    if (options.bleeds && format.holdsOnlyFloats())
        notes << Text::tr("EXR multiplies colour by alpha, so it holds none under transparency.");
    if (!metadata.panorama.isEmpty() && !(holdsXmp(format) && keepsProjection(pixels.size(), recipe)))
        notes << Text::tr("The export is no longer tagged as a panorama.");
    if (!metadata.densityRatio.isEmpty() && (!format.holdsColorSpace || format.codec == ExportFormat::Codec::JpegXl))
        notes << Text::tr("The export does not say that its pixels are not square.");
    return notes;
}

} // namespace sfumato
