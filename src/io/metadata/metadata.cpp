#include "io/metadata/metadata.h"

#include "io/owned.h"

#include <libexif/exif-data.h>

#include <cstdlib>
#include <cstring>
#include <vector>

namespace sfumato {
namespace {

using Exif = Owned<ExifData, exif_data_unref>;

struct TagList {
    ExifIfd directory;
    std::vector<int> tags;
};

const TagList& cameraTags()
{
    static const TagList list{EXIF_IFD_0, {EXIF_TAG_MAKE, EXIF_TAG_MODEL}};
    return list;
}

const TagList& captureTags()
{
    static const TagList list{EXIF_IFD_EXIF,
                              {EXIF_TAG_DATE_TIME_ORIGINAL, EXIF_TAG_EXPOSURE_TIME, EXIF_TAG_FNUMBER,
                               EXIF_TAG_ISO_SPEED_RATINGS, EXIF_TAG_EXPOSURE_BIAS_VALUE, EXIF_TAG_FOCAL_LENGTH}};
    return list;
}

const TagList& lensTags()
{
    static const TagList list{EXIF_IFD_EXIF, {EXIF_TAG_LENS_SPECIFICATION, EXIF_TAG_LENS_MAKE, EXIF_TAG_LENS_MODEL}};
    return list;
}

constexpr std::array<std::pair<Credit, ExifTag>, 3> creditTags{{{Credit::Copyright, EXIF_TAG_COPYRIGHT},
                                                                {Credit::Creator, EXIF_TAG_ARTIST},
                                                                {Credit::Caption, EXIF_TAG_IMAGE_DESCRIPTION}}};

const TagList& positionTags()
{
    static const TagList list{EXIF_IFD_GPS,
                              {EXIF_TAG_GPS_VERSION_ID, EXIF_TAG_GPS_LATITUDE_REF, EXIF_TAG_GPS_LATITUDE,
                               EXIF_TAG_GPS_LONGITUDE_REF, EXIF_TAG_GPS_LONGITUDE, EXIF_TAG_GPS_ALTITUDE_REF,
                               EXIF_TAG_GPS_ALTITUDE}};
    return list;
}

Exif emptyExif()
{
    Exif exif(exif_data_new());
    exif_data_unset_option(exif.get(), EXIF_DATA_OPTION_FOLLOW_SPECIFICATION);
    return exif;
}

Exif parseExif(const QByteArray& block)
{
    const QByteArray signature("Exif\0\0", 6);
    const QByteArray bytes = block.startsWith(signature) ? block : signature + block;
    Exif exif = emptyExif();
    exif_data_load_data(exif.get(), reinterpret_cast<const uchar*>(bytes.data()), static_cast<uint>(bytes.size()));
    return exif;
}

/// Moves the listed entries, and returns how many there were.
int moveTags(const TagList& list, const ExifData& from, const ExifData& to)
{
    int moved = 0;
    for (const int tag : list.tags) {
        ExifEntry* entry = exif_content_get_entry(from.ifd[list.directory], static_cast<ExifTag>(tag));
        if (!entry)
            continue;
        exif_entry_ref(entry);
        exif_content_remove_entry(from.ifd[list.directory], entry);
        exif_content_add_entry(to.ifd[list.directory], entry);
        exif_entry_unref(entry);
        ++moved;
    }
    return moved;
}

std::optional<QSizeF> pixelsPerInchIn(ExifData& exif)
{
    const ExifByteOrder order = exif_data_get_byte_order(&exif);
    const auto value = [&](ExifTag tag, ExifFormat format) -> const uchar* {
        const ExifEntry* entry = exif_content_get_entry(exif.ifd[EXIF_IFD_0], tag);
        return entry && entry->format == format && entry->size >= exif_format_get_size(format) ? entry->data : nullptr;
    };
    const auto ratio = [&](ExifTag tag) {
        const ExifRational stored = exif_get_rational(value(tag, EXIF_FORMAT_RATIONAL), order);
        return stored.denominator == 0 ? 0 : 1.0 * stored.numerator / stored.denominator;
    };
    enum Unit { Inch = 2, Centimetre = 3 };
    const uchar* stated = value(EXIF_TAG_RESOLUTION_UNIT, EXIF_FORMAT_SHORT);
    const int unit = stated ? exif_get_short(stated, order) : int{Inch};
    const QSizeF resolution(ratio(EXIF_TAG_X_RESOLUTION), ratio(EXIF_TAG_Y_RESOLUTION));
    if (resolution.isEmpty() || (unit != Inch && unit != Centimetre))
        return {};
    return unit == Inch ? resolution : resolution * millimetresPerInch / 10;
}

QByteArray exifBytes(ExifData& exif)
{
    uchar* data = nullptr;
    uint size = 0;
    exif_data_save_data(&exif, &data, &size);
    const Owned<uchar, std::free> owner(data);
    return {reinterpret_cast<const char*>(data), size};
}

/// With the byte order of `other`, so that entries can be moved from there.
Exif emptyExifLike(ExifData& other)
{
    Exif exif = emptyExif();
    exif_data_set_byte_order(exif.get(), exif_data_get_byte_order(&other));
    return exif;
}

void addEntry(ExifContent* directory, ExifTag tag, ExifFormat format, const QByteArray& value)
{
    const Owned<ExifEntry, exif_entry_unref> entry(exif_entry_new());
    entry->tag = tag;
    entry->format = format;
    entry->size = static_cast<uint>(value.size());
    entry->components = entry->size / exif_format_get_size(format);
    entry->data = static_cast<uchar*>(std::memcpy(std::malloc(entry->size), value.data(), entry->size));
    exif_content_add_entry(directory, entry.get());
}

void addShort(ExifData& exif, ExifIfd directory, ExifTag tag, ExifShort number)
{
    QByteArray value(2, 0);
    exif_set_short(reinterpret_cast<uchar*>(value.data()), exif_data_get_byte_order(&exif), number);
    addEntry(exif.ifd[directory], tag, EXIF_FORMAT_SHORT, value);
}

Credits creditsInExif(const ExifData& exif)
{
    Credits credits;
    for (const auto& [credit, tag] : creditTags) {
        if (const ExifEntry* entry = exif_content_get_entry(exif.ifd[EXIF_IFD_0], tag); entry && entry->data) {
            const QByteArray text =
                QByteArray(reinterpret_cast<const char*>(entry->data), entry->size).replace('\0', ' ');
            credits[credit] = text.isValidUtf8() ? QString::fromUtf8(text) : QString::fromLatin1(text);
        }
    }
    return credits;
}

} // namespace

bool keepsLocation(MetadataPolicy policy)
{
    return policy == MetadataPolicy::Location || policy == MetadataPolicy::WithCreditsAndLocation;
}

bool keepsCredits(MetadataPolicy policy)
{
    return policy == MetadataPolicy::WithCredits || policy == MetadataPolicy::WithCreditsAndLocation;
}

Metadata Metadata::fromExif(const QByteArray& block, const Credits& stated)
{
    const Exif source = parseExif(block);
    const Exif kept = emptyExifLike(*source);
    Metadata metadata{.credits = merged(stated, creditsInExif(*source)), .pixelsPerInch = pixelsPerInchIn(*source)};
    metadata.hasLocation =
        exif_content_get_entry(source->ifd[EXIF_IFD_GPS], static_cast<ExifTag>(EXIF_TAG_GPS_LATITUDE)) != nullptr;
    int count = 0;
    for (const TagList& list : {cameraTags(), captureTags(), lensTags(), positionTags()})
        count += moveTags(list, *source, *kept);
    if (count > 0)
        metadata.exif = exifBytes(*kept);
    return metadata;
}

Metadata Metadata::filtered(MetadataPolicy policy) const
{
    if (policy == MetadataPolicy::None)
        return {};
    const Exif source = parseExif(exif);
    const Exif kept = emptyExifLike(*source);
    int count = moveTags(cameraTags(), *source, *kept) + moveTags(captureTags(), *source, *kept);
    count += keepsCredits(policy) ? moveTags(lensTags(), *source, *kept) : 0;
    count += keepsLocation(policy) ? moveTags(positionTags(), *source, *kept) : 0;
    const Credits allowed =
        keepsCredits(policy) ? credits : merged({{Credit::Copyright, credits[Credit::Copyright]}}, {});
    for (const auto& [credit, tag] : creditTags) {
        if (allowed.contains(credit)) {
            addEntry(kept->ifd[EXIF_IFD_0], tag, EXIF_FORMAT_ASCII, allowed[credit].toUtf8() + '\0');
            ++count;
        }
    }
    return {.exif = count > 0 ? exifBytes(*kept) : QByteArray(),
            .xmp = keepsCredits(policy) ? xmpPacketOf(allowed) : QByteArray(),
            .credits = allowed,
            .pixelsPerInch = pixelsPerInch,
            .densityRatio = densityRatio,
            .panorama = panorama};
}

QSizeF Metadata::statedResolution() const
{
    const QSizeF usual(72, 72);
    return pixelsPerInch.value_or(densityRatio.isEmpty() ? usual
                                                         : densityRatio.scaled(usual, Qt::KeepAspectRatioByExpanding));
}

QByteArray withColorSpaceTag(const QByteArray& block, bool isSrgb)
{
    constexpr ExifShort uncalibrated = 0xffff;
    const Exif exif = block.isEmpty() ? emptyExif() : parseExif(block);
    addShort(*exif, EXIF_IFD_EXIF, EXIF_TAG_COLOR_SPACE, isSrgb ? 1 : uncalibrated);
    return exifBytes(*exif);
}

QByteArray withResolutionTags(const QByteArray& block, QSizeF pixelsPerInch)
{
    constexpr ExifLong denominator = 1000;
    const Exif exif = block.isEmpty() ? emptyExif() : parseExif(block);
    for (const auto& [tag, density] :
         {std::pair{EXIF_TAG_X_RESOLUTION, pixelsPerInch.width()}, {EXIF_TAG_Y_RESOLUTION, pixelsPerInch.height()}}) {
        QByteArray value(8, 0);
        exif_set_rational(reinterpret_cast<uchar*>(value.data()), exif_data_get_byte_order(exif.get()),
                          {static_cast<ExifLong>(qRound(std::min(density, 1e6) * denominator)), denominator});
        addEntry(exif->ifd[EXIF_IFD_0], tag, EXIF_FORMAT_RATIONAL, value);
    }
    constexpr ExifShort inch = 2;
    addShort(*exif, EXIF_IFD_0, EXIF_TAG_RESOLUTION_UNIT, inch);
    return exifBytes(*exif);
}

bool exifSaysAdobeRgb(const QByteArray& block)
{
    enum ColorSpaceTag { Srgb = 1, AdobeRgb = 2 };
    const Exif exif = parseExif(block);
    const ExifEntry* space = exif_content_get_entry(exif->ifd[EXIF_IFD_EXIF], EXIF_TAG_COLOR_SPACE);
    const int stated =
        space && space->size >= 2 ? exif_get_short(space->data, exif_data_get_byte_order(exif.get())) : 0;
    const ExifEntry* rules =
        exif_content_get_entry(exif->ifd[EXIF_IFD_INTEROPERABILITY], EXIF_TAG_INTEROPERABILITY_INDEX);
    return stated == AdobeRgb ||
           (stated != Srgb && rules && QByteArrayView(rules->data, rules->size).startsWith("R03"));
}

int exifOrientation(const QByteArray& block)
{
    const Exif exif = parseExif(block);
    const ExifEntry* entry = exif_content_get_entry(exif->ifd[EXIF_IFD_0], EXIF_TAG_ORIENTATION);
    if (!entry || entry->size < exif_format_get_size(entry->format))
        return 1;
    // It should be a short, but some programs write a long.
    const ExifByteOrder order = exif_data_get_byte_order(exif.get());
    if (entry->format == EXIF_FORMAT_LONG || entry->format == EXIF_FORMAT_SLONG)
        return exif_get_slong(entry->data, order);
    return entry->format == EXIF_FORMAT_SHORT || entry->format == EXIF_FORMAT_SSHORT
               ? exif_get_short(entry->data, order)
               : 1;
}

bool xmpHasLocation(QByteArrayView xmp)
{
    return xmp.contains("GPSLatitude");
}

} // namespace sfumato
