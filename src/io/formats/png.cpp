#include "core/error.h"
#include "core/limits.h"
#include "core/text.h"
#include "io/codecs/readers.h"
#include "io/codecs/saver.h"
#include "io/color/code_points.h"
#include "io/color/profiles.h"
#include "io/formats/png/apng.h"
#include "io/formats/png/png_sink.h"
#include "io/frames/chunks.h"
#include <QDataStream>

#include <QHash>

#include <cmath>

namespace sfumato {
namespace {

/// The content of the first chunk of each type, and of all that hold compressed text.
using Chunks = QMultiHash<QByteArray, QByteArrayView>;

quint32 pngNumber(QByteArrayView chunk, qsizetype index)
{
    return bigEndianAt(chunk, 4 * index, 4);
}

Chunks chunksOf(const QByteArray& bytes)
{
    Chunks chunks;
    for (const Chunk& chunk : pngChunks(bytes)) {
        const QByteArray type = chunk.type.toByteArray();
        // Where libvips reads with libspng, it leaves this unchecked.
        if (type == "IDAT" && !hasRightPngChecksum(chunk))
            throw Error(damageMessage("IDAT: CRC error"));
        if (type == "zTXt" || !chunks.contains(type))
            chunks.insert(type, chunk.content);
    }
    return chunks;
}

/// Of a chunk that holds a name, a method and compressed data. Empty if it is damaged or large.
QByteArray inflatedContent(QByteArrayView chunk)
{
    constexpr qsizetype largest = 100'000; // Deflate can make a thousand times as much of it.
    const qsizetype start = chunk.indexOf('\0') + 2;
    if (start < 2 || start >= chunk.size() || chunk.size() > largest)
        return {};
    return qUncompress(QByteArray(4, 0) + chunk.sliced(start).toByteArray());
}

/// As GIMP and ImageMagick long stored it: compressed lines of a name, a length, and hexadecimal digits.
QByteArray exifFromText(const Chunks& chunks)
{
    for (const QByteArrayView chunk : chunks.values("zTXt")) {
        if (chunk.startsWith("Raw profile type exif") || chunk.startsWith("Raw profile type APP1"))
            return QByteArray::fromHex(inflatedContent(chunk).split('\n').mid(3).join());
    }
    return {};
}

/// Empty if the chunks describe sRGB.
QByteArray profileFromGamma(const Chunks& chunks, bool grey)
{
    constexpr double unit = 100'000;
    const double exponent = unit / pngNumber(chunks.value("gAMA"), 0);
    if (chunks.contains("sRGB") || exponent < 0.01 || exponent > 100)
        return {};
    const auto gamma = std::abs(exponent - 2.2) < 0.05 ? std::nullopt : std::optional(exponent);
    const QByteArray name = "PNG gamma " + QByteArray::number(exponent, 'g', 3);
    if (grey)
        return gamma ? greyProfile(name.data(), gamma) : QByteArray();

    WhiteAndPrimaries points;
    bool ownPrimaries = false;
    if (const QByteArrayView stored = chunks.value("cHRM"); stored.size() == 32) {
        int index = 0;
        for (QPointF* point : {&points.white, &points.red, &points.green, &points.blue}) {
            const QPointF given(pngNumber(stored, index) / unit, pngNumber(stored, index + 1) / unit);
            if ((given - *point).manhattanLength() > 0.002 && given.y() > 0) {
                *point = given;
                ownPrimaries = true;
            }
            index += 2;
        }
    }
    return gamma || ownPrimaries ? rgbProfile(name.data(), points, gamma) : QByteArray();
}

/// Empty unless the chunk names a space that is known here, in which case it comes before all other chunks.
std::optional<CodePoints> codePointsIn(QByteArrayView chunk)
{
    constexpr int unspecified = 2;
    if (chunk.size() != 4 || chunk[1] == unspecified || chunk[2] != 0)
        return {};
    const CodePoints points{chunk[0], chunk[1]};
    return points.hasKnownPrimaries() ? std::optional(points) : std::nullopt;
}

/// From video's range, in which black is 16 and white 235. Alpha always has the full range.
vips::VImage withFullRange(const vips::VImage& narrow)
{
    const bool deep = narrow.format() == VIPS_FORMAT_USHORT;
    const double level = deep ? 256 : 1;
    const double gain = (deep ? 65'535 : 255) / (219 * level);
    std::vector gains(narrow.bands(), gain);
    std::vector offsets(narrow.bands(), 0.5 - 16 * level * gain);
    if (narrow.bands() % 2 == 0) {
        gains.back() = 1;
        offsets.back() = 0;
    }
    return narrow.linear(gains, offsets).cast(narrow.format()).copy();
}

void checkPngHeader(const QByteArray& bytes)
{
    if (bytes.mid(12, 4) == "IHDR")
        checkPictureSize(pngNumber(bytes, 4), pngNumber(bytes, 5));
}

/// What libvips has no way to write.
PngChunks ownPngChunks(const Encoding& encoding)
{
    PngChunks chunks;
    if (const auto points = CodePoints::ofPqOrHlgProfile(encoding.profile)) {
        chunks["cICP"] = QByteArray::fromHex("00000001"); // RGB, in the full range.
        chunks["cICP"][0] = static_cast<char>(points->primaries);
        chunks["cICP"][1] = static_cast<char>(points->transfer);
    }
    if (!encoding.metadata.densityRatio.isEmpty()) {
        const QSize ratio = wholeRatio(encoding.metadata.densityRatio);
        QDataStream(&chunks["pHYs"], QIODevice::WriteOnly) << ratio.width() << ratio.height() << quint8{0};
    } else if (const QSizeF perInch = encoding.metadata.statedResolution(); perInch.width() != perInch.height()) {
        // With libspng, it states the horizontal resolution twice.
        const QSize perMetre = (perInch * 1000 / millimetresPerInch).toSize();
        QDataStream(&chunks["pHYs"], QIODevice::WriteOnly) << perMetre.width() << perMetre.height() << quint8{1};
    }
    return chunks;
}

void writePng(const ProgressiveImage& pixels, const Encoding& encoding, const ByteSink& sink, const Progress& progress)
{
    const ByteSink tidied = tidyingPng(encoding.metadata.exif.isEmpty() ? 0 : 1, ownPngChunks(encoding), sink);
    saveWithVips(pixels, encoding, tidied, progress, [&](const vips::VImage& image, const vips::VTarget& target) {
        requireVipsOperation("pngsave_target");
        // Blurred pictures are smooth: prediction gains far more than a long search for matches.
        image.pngsave_target(target, vips::VImage::option()
                                         ->set("strip", holdsOnlyPixels(encoding))
                                         ->set("filter", VIPS_FOREIGN_PNG_FILTER_PAETH)
                                         ->set("compression", 4));
    });
}

} // namespace

StoredImage readPng(const QByteArray& bytes)
{
    checkPngHeader(bytes);
    const Chunks chunks = chunksOf(bytes);
    if (chunks.contains("IHDR") && !chunks.contains("IEND"))
        throw Error(cutOffMessage());

    StoredImage stored{loadWithVips("pngload_source", bytes).copy()};
    // libpng silently drops a profile whose header it dislikes.
    if (blobOf(stored.pixels, VIPS_META_ICC_NAME).isEmpty())
        setBlob(stored.pixels, VIPS_META_ICC_NAME, inflatedContent(chunks.value("iCCP")));
    if (const auto points = codePointsIn(chunks.value("cICP"))) {
        if (chunks.value("cICP").back() == 0)
            stored.pixels = withFullRange(stored.pixels);
        applyCodePoints(stored, *points);
    } else if (blobOf(stored.pixels, VIPS_META_ICC_NAME).isEmpty()) {
        setBlob(stored.pixels, VIPS_META_ICC_NAME, profileFromGamma(chunks, stored.pixels.bands() < 3));
    }
    // libvips misses an Exif block that follows the pixels.
    if (blobOf(stored.pixels, VIPS_META_EXIF_NAME).isEmpty())
        setBlob(stored.pixels, VIPS_META_EXIF_NAME, chunks.value("eXIf").toByteArray());
    if (blobOf(stored.pixels, VIPS_META_EXIF_NAME).isEmpty())
        setBlob(stored.pixels, VIPS_META_EXIF_NAME, exifFromText(chunks));
    if (const QByteArrayView density = chunks.value("pHYs"); density.size() == 9) {
        const QSizeF perUnit(pngNumber(density, 0), pngNumber(density, 1));
        if (density.back() == 1)
            stored.pixelsPerMillimetre = perUnit / 1000;
        else
            stored.densityRatio = perUnit;
    }
    if (pngNumber(chunks.value("acTL"), 0) > 0)
        stored.noteMoreFrames();
    return stored;
}

FileFormat pngFormat()
{
    return {
        .title = "PNG",
        .extensions = {"png", "apng"},
        .mediaTypes = {"image/png", "image/apng"},
        .recognises = [](const QByteArray& start) { return hasMagic(start, 0, {"\x89PNG"}); },
        .checkHeader = checkPngHeader,
        .holds = {.depths = {8, 16},
                  .frames = Holdings::Frames::Animation,
                  .alpha = true,
                  .colorSpace = true,
                  .pqAndHlg = true,
                  .exif = true,
                  .xmp = true,
                  .pixelRatio = true},
        .codec = {.read = readPng,
                  .frames = apngFrames,
                  .write = writePng,
                  .writesAsItGoes = true,
                  .frameWriter = apngWriter},
    };
}

} // namespace sfumato
