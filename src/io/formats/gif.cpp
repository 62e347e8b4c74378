#include "core/text.h"
#include "io/codecs/saver.h"
#include "io/formats/gif/gif_file.h"
#include "io/formats/gif/gif_timing.h"
#include "io/formats/gif/gif_writer.h"
#include "io/frames/animation_canvas.h"
#include "io/frames/chunks.h"

namespace sfumato {
namespace {

QRect gifBounds(const GifFile& file)
{
    // A screen that is smaller than the first patch is a mistake of the program that wrote it.
    const QSize screen = file.screen();
    const QRect first = file.patches().value(0).area;
    const bool fits = first.width() <= screen.width() && first.height() <= screen.height();
    const QSize size = fits ? screen : screen.expandedTo({first.right() + 1, first.bottom() + 1});
    if (size.isEmpty())
        throw Error(damageMessage({}));
    checkPictureSize(size.width(), size.height());
    return {QPoint(), size};
}

/// That is how a still GIF holds more than 256 colours.
bool areTilesOfOnePicture(const GifFile& file, const QRect& bounds)
{
    qint64 pixels = 0;
    QRect covered;
    for (const GifFile::Patch& patch : file.patches()) {
        if (patch.control.DelayTime > 0 || patch.control.DisposalMode > DISPOSE_DO_NOT)
            return false;
        pixels += qint64{patch.area.width()} * patch.area.height();
        covered |= patch.area;
    }
    return file.plays() == 1 && covered == bounds && pixels == qint64{bounds.width()} * bounds.height();
}

AnimationPatch laidPatch(const GifFile::Patch& patch, const QRect& bounds)
{
    using enum AnimationPatch::Disposal;
    constexpr int alsoPrevious = 4; // Some programs write that.
    const int disposal = patch.control.DisposalMode;
    return {patch.area & bounds,
            disposal == DISPOSE_BACKGROUND                             ? Cleared
            : disposal == DISPOSE_PREVIOUS || disposal == alsoPrevious ? Undone
                                                                       : Stays,
            patch.control.TransparentColor != NO_TRANSPARENT_COLOR};
}

/// As much of it as lies on the canvas.
QImage decodedGifPatch(GifFile& file, const GifFile::Patch& patch, const QRect& bounds)
{
    QImage shown((patch.area & bounds).size(), QImage::Format_Indexed8);
    if (shown.isNull())
        return {};
    file.decode(patch, [&](int y, std::span<const GifPixelType> indices, const ColorMapObject& palette) {
        if (y < shown.height())
            std::ranges::copy(indices.first(shown.width()), shown.scanLine(y));
        if (y > 0)
            return;
        QList<QRgb> colors(256, qRgb(0, 0, 0));
        for (qsizetype index = 0; const GifColorType& color : std::span(palette.Colors, palette.ColorCount))
            colors[index++] = qRgb(color.Red, color.Green, color.Blue);
        if (patch.control.TransparentColor != NO_TRANSPARENT_COLOR)
            colors[patch.control.TransparentColor] = 0;
        shown.setColorTable(colors);
    });
    return shown;
}

FrameSource gifFrames(const FileContent& content)
{
    const auto file = std::make_shared<GifFile>(content);
    const QRect bounds = gifBounds(*file);
    QList<AnimationPatch> patches;
    QList<int> delays;
    for (const GifFile::Patch& patch : file->patches()) {
        patches << laidPatch(patch, bounds);
        delays << 10 * (patch.control.DelayTime < gifLeastDelay ? gifStretchedDelay : patch.control.DelayTime);
    }
    const bool isOneFrame = patches.isEmpty() || areTilesOfOnePicture(*file, bounds);
    patches.resize(std::max<qsizetype>(patches.size(), 1));
    const auto canvas = std::make_shared<AnimationCanvas>(bounds.size(), 8, patches, [=](int index) {
        return decodedGifPatch(*file, file->patches().value(index), bounds);
    });

    const auto still = [=] {
        const int bands = patches.first().area == bounds && !patches.first().blends ? 3 : 4;
        return StoredImage{.pixels = canvas->pixels().extract_band(0, vips::VImage::option()->set("n", bands)),
                           .notes = file->endsOddly() ? QStringList{irregularDataNote()} : QStringList(),
                           .fill = [canvas, last = isOneFrame ? int(patches.size()) - 1 : 0] { canvas->show(last); }};
    };
    const auto at = [canvas](int index) {
        canvas->show(index);
        return StoredImage{canvas->pixels()};
    };
    return {isOneFrame ? FrameTable() : FrameTable::ofDelays(delays, file->plays()), still, at};
}

void writeGif(const ProgressiveImage& pixels, const Encoding& encoding, const ByteSink& sink, const Progress& progress)
{
    saveWithVips(pixels, encoding, sink, progress, [](const vips::VImage& image, const vips::VTarget& target) {
        requireVipsOperation("gifsave_target");
        image.gifsave_target(target);
    });
}

QStringList gifLosses(const FileFormat& source, const FrameTable& written)
{
    QStringList notes;
    if (source.title != "GIF")
        notes << Text::tr("GIF holds 256 colours a frame and no partial transparency. PNG and WebP hold more.");
    if (gifCentiseconds(written.delays()).contains(0))
        notes << Text::tr("GIF shows at most 50 frames a second, so some are left out. PNG and WebP hold them all.");
    return notes;
}

} // namespace

FileFormat gifFormat()
{
    return {
        .title = "GIF",
        .extensions = {"gif"},
        .mediaTypes = {"image/gif"},
        .recognises = [](const QByteArray& start) { return hasMagic(start, 0, {"GIF8"}); },
        .checkHeader =
            [](const QByteArray& bytes) { checkPictureSize(littleEndianAt(bytes, 6, 2), littleEndianAt(bytes, 8, 2)); },
        .holds = {.depths = {8}, .frames = Holdings::Frames::Animation, .alpha = true, .losses = gifLosses},
        .codec = {.read = [](const QByteArray& bytes) { return gifFrames(bytes).still(); },
                  .frames = gifFrames,
                  .write = writeGif,
                  .frameWriter = gifWriter},
    };
}

} // namespace sfumato
