#include "core/text.h"
#include "io/codecs/readers.h"
#include "io/codecs/saver.h"
#include "io/formats/tiff/pages.h"
#include "io/formats/tiff/tiff_file.h"

namespace sfumato {
namespace {

using vips::VImage;
using SharedTiff = std::shared_ptr<const TiffFile>;

/// Grey and RGB that libvips 8.14 refuses, or unpremultiplies against the wrong white.
bool isBeyondVips(const TiffFile& file)
{
    const TiffLayout& layout = file.layout();
    if (file.field<quint16>(TIFFTAG_PHOTOMETRIC, PHOTOMETRIC_PALETTE) > PHOTOMETRIC_RGB || !layout.isUnpackable())
        return false;
    const bool usualDepth =
        layout.isFloat ? layout.bits == 32 : layout.bits % 8 == 0 || (layout.channels == 1 && 8 % layout.bits == 0);
    return !usualDepth || (layout.tiled && layout.planar) ||
           (layout.isFloat && file.extraChannel() == TiffFile::Extra::AssociatedAlpha);
}

StoredImage unpackedTiff(const SharedTiff& shared)
{
    const TiffFile& file = *shared;
    const TiffLayout& layout = file.layout();
    const auto photometric = file.field<quint16>(TIFFTAG_PHOTOMETRIC, PHOTOMETRIC_MINISBLACK);
    const int colors = photometric == PHOTOMETRIC_RGB ? 3 : 1;
    const double white = layout.isFloat ? 1 : (1 << layout.bits) - 1;

    VImage values = newVipsImage(layout.size, layout.channels, layout.isFloat ? VIPS_FORMAT_FLOAT : VIPS_FORMAT_USHORT);
    const auto fill = [shared, values] { shared->unpack(VIPS_IMAGE_ADDR(values.get_image(), 0, 0)); };
    if (photometric == PHOTOMETRIC_MINISWHITE)
        values = layout.channels > 1 ? (white - values[0]).bandjoin(values[1]) : white - values;
    if (layout.channels == colors + 1 && file.extraChannel() == TiffFile::Extra::AssociatedAlpha)
        values = values.unpremultiply(VImage::option()->set("max_alpha", white));
    if (!layout.isFloat) {
        const bool deep = layout.bits > 8;
        values = values.linear((deep ? 65'535 : 255) / white, 0.5).cast(deep ? VIPS_FORMAT_USHORT : VIPS_FORMAT_UCHAR);
    }
    const VipsInterpretation meaning = colors == 3 ? VIPS_INTERPRETATION_sRGB : VIPS_INTERPRETATION_B_W;
    return {.pixels = values.copy(VImage::option()->set("interpretation", meaning)), .fill = fill};
}

StoredImage tiffPixels(const SharedTiff& shared, const FileContent& content)
{
    const TiffFile& file = *shared;
    if (isBeyondVips(file))
        return unpackedTiff(shared);
    // libvips takes luma and chroma for red, green and blue unless they are compressed as JPEG.
    if (file.field<quint16>(TIFFTAG_PHOTOMETRIC, PHOTOMETRIC_RGB) == PHOTOMETRIC_YCBCR &&
        file.field<quint16>(TIFFTAG_COMPRESSION, COMPRESSION_NONE) != COMPRESSION_JPEG) {
        const VImage rgba = newVipsImage(file.layout().size, 4, VIPS_FORMAT_UCHAR);
        const auto fill = [shared, rgba] {
            shared->convert(reinterpret_cast<quint32*>(VIPS_IMAGE_ADDR(rgba.get_image(), 0, 0)));
        };
        return {.pixels = rgba.extract_band(0, VImage::option()->set("n", 3)), .fill = fill};
    }
    // From 8.17 libvips refuses strips of over 50 MB. The picture's size has been held to our own limit.
    const VipsLoading how{.failOn = VIPS_FAIL_ON_ERROR, .unlimited = vips_version(1) >= 17};
    StoredImage stored{loadWithVips("tiffload_source", vipsSourceOf(content), how).copy()};
    // Newer libvips passes over a damaged tile, unless it is told to refuse even files with an unknown tag.
    if (vips_version(1) >= 15)
        stored.fill = [shared] { shared->checkTiles(); };
    return stored;
}

/// TIFF is written out of order, so it is put together in memory.
void writeTiff(const ProgressiveImage& pixels, const Encoding& encoding, const ByteSink& sink, const Progress& progress)
{
    saveWithVips(pixels, encoding, sink, progress, [&](const VImage& image, const vips::VTarget&) {
        requireVipsOperation("tiffsave_buffer");
        const bool huge = VIPS_IMAGE_SIZEOF_IMAGE(image.get_image()) > 3'500'000'000;
        const auto predictor = image.format() == VIPS_FORMAT_FLOAT ? VIPS_FOREIGN_TIFF_PREDICTOR_FLOAT
                                                                   : VIPS_FOREIGN_TIFF_PREDICTOR_HORIZONTAL;
        VipsBlob* blob = image.tiffsave_buffer(VImage::option()
                                                   ->set("compression", VIPS_FOREIGN_TIFF_COMPRESSION_DEFLATE)
                                                   ->set("predictor", predictor)
                                                   ->set("bigtiff", huge));
        const Owned<VipsArea, vips_area_unref> file(VIPS_AREA(blob));
        sink({static_cast<const char*>(file->data), static_cast<qsizetype>(file->length)});
    });
}

bool looksLikeTiff(const QByteArray& start)
{
    using namespace std::string_view_literals;
    return hasMagic(start, 0, {"II*\0"sv, "MM\0*"sv, "II+\0"sv, "MM\0+"sv});
}

} // namespace

StoredImage readTiff(const FileContent& content)
{
    const auto shared = std::make_shared<const TiffFile>(content);
    const TiffFile& file = *shared;
    StoredImage stored = tiffPixels(shared, content);
    VImage pixels = stored.pixels;
    if (const int colors = pixels.bands() - file.extraChannels();
        file.extraChannel() == TiffFile::Extra::Other && colors > 0)
        pixels = pixels.extract_band(0, VImage::option()->set("n", colors)).copy();
    // libvips reads no Exif from TIFF, but an Exif block is laid out as a TIFF file of up to 64 KB.
    setBlob(pixels, VIPS_META_EXIF_NAME, content.read(0, 0xffff));

    stored.pixels = pixels.copy();
    stored.pixelsPerMillimetre = file.pixelsPerMillimetre();
    stored.pixels.set(VIPS_META_ORIENTATION, int{file.field<quint16>(TIFFTAG_ORIENTATION, 1)});
    setBlob(stored.pixels, VIPS_META_ICC_NAME, file.profile());
    if (file.field<quint16>(TIFFTAG_RESOLUTIONUNIT, RESUNIT_INCH) == RESUNIT_NONE)
        stored.densityRatio =
            QSizeF(file.field<float>(TIFFTAG_XRESOLUTION, 0), file.field<float>(TIFFTAG_YRESOLUTION, 0));
    if (file.extraChannel() == TiffFile::Extra::Other || file.extraChannels() > 1)
        stored.extras << Extra::OtherChannels;
    stored.hasLocation = file.field<quint64>(TIFFTAG_GPSIFD, 0) != 0;
    if (file.field<quint32>(TIFFTAG_SUBFILETYPE, 0) & FILETYPE_REDUCEDIMAGE)
        stored.notes << Text::tr("Only a preview of this file is opened. Camera raw data is not read.");
    if (file.hasMorePages())
        stored.noteMoreFrames();
    return stored;
}

FileFormat tiffFormat()
{
    return {
        .title = "TIFF",
        .extensions = {"tif", "tiff"},
        .mediaTypes = {"image/tiff"},
        .recognises = looksLikeTiff,
        .checkHeader = [](const QByteArray& bytes) { const TiffFile file(bytes); },
        .isOftenUncompressed = true,
        .holds = {.depths = {8, 16, 32},
                  .frames = Holdings::Frames::Pages,
                  .alpha = true,
                  .colorSpace = true,
                  .xmp = true,
                  .creditsInXmp = true,
                  .pixelRatio = true},
        .codec = {.read = [](const QByteArray& bytes) { return readTiff(bytes); },
                  .frames = tiffPages,
                  .write = writeTiff,
                  .frameWriter = tiffWriter},
    };
}

} // namespace sfumato
