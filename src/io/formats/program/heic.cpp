
#include "core/error.h"
#include "core/parallel.h"
#include "core/text.h"
#include "io/codecs/big_endian_reader.h"
#include "io/color/code_points.h"
#include "io/formats/heif/heif_items.h"
#include "io/formats/program/heif.h"
#include "io/formats/program/heif_file.h"
#include "io/formats/program/heif_framing.h"

namespace sfumato {
namespace {

HeifFraming framingOf(const HeifItems& items)
{
    HeifFraming framing(items.size(items.primary()));
    for (const IsoBox& property : items.properties(items.primary())) {
        BigEndianReader numbers(property.content);
        if (property.type == "irot") {
            framing.turnAnticlockwise(static_cast<int>(numbers.number(1) & 3));
        } else if (property.type == "imir") {
            framing.mirror(static_cast<int>(numbers.number(1) & 1));
        } else if (property.type == "clap") {
            std::array<quint32, 8> aperture{};
            std::ranges::generate(aperture, [&] { return numbers.number(4); });
            framing.crop(aperture);
        }
    }
    return framing;
}

/// libheif turns alpha by its own properties alone, and drops it if it then differs in size. Under a type that libheif
/// does not know, it is just an auxiliary image, which can be decoded as it is stored.
QByteArray withAlphaSetAside(const QByteArray& bytes, const HeifItems& items)
{
    constexpr int versionAndFlags = 4;
    QByteArray changed = bytes;
    if (const auto alpha = items.alphaOf(items.primary()))
        changed.data()[items.property(*alpha, "auxC").data() - bytes.constData() + versionAndFlags] = '-';
    return changed;
}

/// Alpha may be stored at another size.
template <typename Sample>
void interleave(const std::vector<HeifPlane>& planes, bool isPremultiplied, VipsImage* target)
{
    constexpr uint top = std::numeric_limits<Sample>::max();
    parallelFor(target->Ysize, [&](int y) {
        auto* pixel = reinterpret_cast<Sample*>(VIPS_IMAGE_ADDR(target, 0, y));
        for (int x = 0; x < target->Xsize; ++x, pixel += planes.size()) {
            for (int channel = 0; channel < 3; ++channel)
                pixel[channel] = planes[channel].at(x, y);
            if (planes.size() == 3)
                continue;
            const QSize size = planes[3].size();
            const uint alpha = pixel[3] = planes[3].at(static_cast<int>(qint64{x} * size.width() / target->Xsize),
                                                       static_cast<int>(qint64{y} * size.height() / target->Ysize));
            for (int channel = 0; isPremultiplied && alpha > 0 && channel < 3; ++channel)
                pixel[channel] = std::min(top, (pixel[channel] * top + alpha / 2) / alpha);
        }
    });
}

void decodeInto(const vips::VImage& pixels, const HeifFile& file, std::optional<HeifItems::Id> alphaItem)
{
    const bool deep = pixels.format() == VIPS_FORMAT_USHORT;
    const int top = deep ? 65'535 : 255;
    const HeifImage color = decodeHeifImage(file.primary(), false);
    std::vector<HeifPlane> planes;
    for (const heif_channel channel : {heif_channel_R, heif_channel_G, heif_channel_B})
        planes.emplace_back(color, channel, top);
    if (planes[0].size().width() < pixels.width() || planes[0].size().height() < pixels.height())
        throw Error(damageMessage(Text::tr("the picture is smaller than its header says")));

    HeifImage alpha;
    if (alphaItem) {
        heif_image_handle* handle = nullptr;
        requireHeif(heif_image_handle_get_auxiliary_image_handle(file.primary(), *alphaItem, &handle));
        alpha = decodeHeifImage(HeifHandle(handle).get(), false);
        planes.emplace_back(alpha, heif_channel_G, top);
    } else if (pixels.bands() == 4) {
        planes.emplace_back(color, heif_channel_Alpha, top);
    }
    (deep ? interleave<quint16> : interleave<quint8>)(planes,
                                                      heif_image_handle_is_premultiplied_alpha(file.primary()) != 0,
                                                      pixels.get_image());
}

void attachMetadata(const vips::VImage& pixels, const heif_image_handle* picture)
{
    std::vector<heif_item_id> blocks(heif_image_handle_get_number_of_metadata_blocks(picture, nullptr));
    heif_image_handle_get_list_of_metadata_block_IDs(picture, nullptr, blocks.data(), static_cast<int>(blocks.size()));
    for (const heif_item_id id : blocks) {
        QByteArray block(static_cast<qsizetype>(heif_image_handle_get_metadata_size(picture, id)), 0);
        heif_image_handle_get_metadata(picture, id, block.data());
        if (QByteArrayView(heif_image_handle_get_metadata_type(picture, id)) == "Exif")
            setBlob(pixels, VIPS_META_EXIF_NAME, block.mid(4 + qsizetype{BigEndianReader(block).number(4)}));
        else if (block.contains("rdf:RDF"))
            setBlob(pixels, VIPS_META_XMP_NAME, block + blobOf(pixels, VIPS_META_XMP_NAME));
    }
}

StoredImage readWithLibheif(const QByteArray& bytes, const HeifItems& items)
{
    const HeifItems::Id primary = items.primary();
    if (primary == 0 && items.hasTrack())
        throw Error(unsupportedMessage(Text::tr("a HEIF sequence with no still picture")));
    if (const QByteArrayView codec = items.codec(primary); !codec.isEmpty() && codec != "hvc1" && codec != "av01")
        throw Error(unsupportedMessage(Text::tr("HEIF with the codec “%1”").arg(QString::fromLatin1(codec))));
    const auto file = std::make_shared<const HeifFile>(withAlphaSetAside(bytes, items));
    if (items.size(primary).isEmpty())
        throw Error(damageMessage(Text::tr("it states no size")));

    const auto alpha = items.alphaOf(primary);
    const bool deep = heif_image_handle_get_luma_bits_per_pixel(file->primary()) > 8;
    const vips::VImage pixels = newVipsImage(items.size(primary), alpha || items.hasAlphaInTiles(primary) ? 4 : 3,
                                             deep ? VIPS_FORMAT_USHORT : VIPS_FORMAT_UCHAR);
    StoredImage stored{.pixels = framingOf(items).appliedTo(pixels), .fill = [=] { decodeInto(pixels, *file, alpha); }};
    attachMetadata(stored.pixels, file->primary());

    BigEndianReader named(items.property(primary, "colr", "nclx"));
    const QByteArray profile = items.property(primary, "colr", "prof").toByteArray();
    applyHeifColor(stored, profile.isEmpty() ? items.property(primary, "colr", "rICC").toByteArray() : profile,
                   {static_cast<int>(named.number(2)), static_cast<int>(named.number(2))});
    if (items.hasTrack())
        stored.noteMoreFrames();
    return stored;
}

/// libavif 0.11 knows neither alpha in tiles nor alpha of another size, and places tiles in the order of their ids.
bool suitsLibavif(const HeifItems& items)
{
    const HeifItems::Id primary = items.primary();
    const HeifItems::Id alpha = items.alphaOf(primary).value_or(primary);
    const bool alphaFits =
        !items.hasAlphaInTiles(primary) && (items.size(alpha).isEmpty() || items.size(alpha) == items.size(primary));
    return primary == 0 ||
           (items.codec(primary) == "av01" && alphaFits && std::ranges::is_sorted(items.inputs(primary)) &&
            std::ranges::is_sorted(items.inputs(alpha)));
}

} // namespace

StoredImage readHeif(const QByteArray& bytes)
{
    const HeifItems items(bytes);
    const std::optional<StoredImage> avif = suitsLibavif(items) ? readAvif(bytes) : std::nullopt;
    StoredImage stored = avif ? *avif : readWithLibheif(bytes, items);
    stored.extras = items.extras();
    if (items.hasMorePictures())
        stored.noteMoreFrames();
    BigEndianReader spacing(items.property(items.primary(), "pasp"));
    const double pixelWidth = spacing.number(4);
    stored.densityRatio = QSizeF(spacing.number(4), pixelWidth);
    return stored;
}

void applyHeifColor(StoredImage& stored, const QByteArray& profile, const CodePoints& points)
{
    if (profile.isEmpty() || points.isHighDynamicRange())
        applyCodePoints(stored, points);
    else
        setBlob(stored.pixels, VIPS_META_ICC_NAME, profile);
}

HelperCodec heicCodec()
{
    return {"HEIC", {.read = readHeif, .depthMap = readHeifDepthMap}};
}

} // namespace sfumato
