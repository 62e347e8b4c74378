#include "core/error.h"
#include "io/codecs/depth_map.h"
#include "io/formats/jpeg/jpeg.h"
#include "io/formats/jpeg/jpeg_extras.h"
#include "io/formats/jpeg/jpeg_segments.h"
#include "io/frames/chunks.h"
#include "io/metadata/metadata.h"

namespace sfumato {
namespace {

constexpr QByteArrayView jpegStart("\xff\xd8\xff");

vips::VImage embeddedValues(const QByteArray& picture)
{
    return unitValues(loadWithVips(picture.startsWith("\x89PNG") ? "pngload_source" : "jpegload_source", picture))
        .copy_memory();
}

/// Apple appends further JPEGs to the photo, and each says in its own XMP what it is.
std::optional<vips::VImage> appleDistances(const QByteArray& jpeg)
{
    constexpr int mostPictures = 32;
    qsizetype at = 0;
    for (int count = 0; count < mostPictures && (at = jpeg.indexOf(jpegStart, at + 1)) > 0; ++count) {
        const QString type = appleAuxiliaryType(QByteArrayView(jpeg).sliced(at));
        if (type == "disparity")
            return 1 - embeddedValues(jpeg.sliced(at));
        if (type == "depth")
            return embeddedValues(jpeg.sliced(at));
    }
    return {};
}

bool beginsAsPicture(QByteArrayView bytes)
{
    return bytes.startsWith(jpegStart) || bytes.startsWith(pngSignature);
}

/// Where pictures of exactly that length begin.
QList<qsizetype> placesOfPictures(const QByteArray& file, qsizetype length)
{
    QList<qsizetype> places;
    for (const auto& [start, end] : {std::pair{jpegStart, "\xff\xd9"}, {pngSignature, "IEND\xae\x42\x60\x82"}}) {
        for (qsizetype at = 0; (at = file.indexOf(start, at + 1)) > 0 && at + length <= file.size();) {
            if (QByteArrayView(file).sliced(at, length).endsWith(end))
                places << at;
        }
    }
    std::ranges::sort(places);
    return places;
}

/// Android's container lists the files that follow the photo, with their lengths. Phones put more before and after
/// them, and editors drop them and keep the list.
QByteArray containedFile(const QByteArray& jpeg, const Xmp& xmp, const QString& uri)
{
    const QString item = "http://ns.google.com/photos/dd/1.0/item";
    QStringList lengths = xmp.values(item, "Length"); // The photo's own may be left out.
    QStringList uris = xmp.values(item, "DataURI");
    for (qsizetype start = jpeg.size(); !lengths.isEmpty() && !uris.isEmpty();) {
        const QString stated = lengths.takeLast();
        const qsizetype length = stated.toUInt();
        start -= length;
        if (uris.takeLast() != uri || length == 0)
            continue;
        // An earlier file may have the same length.
        start = placesOfPictures(jpeg, length).value(lengths.count(stated), start);
        return start > 0 && beginsAsPicture(jpeg.sliced(start, length)) ? jpeg.sliced(start, length) : QByteArray();
    }
    return {};
}

std::optional<vips::VImage> androidDistances(const QByteArray& jpeg)
{
    const Xmp xmp = xmpOfJpeg(jpeg);
    QString space = "http://ns.google.com/photos/1.0/depthmap";
    QByteArray map = QByteArray::fromBase64(xmp.value(space, "Data").toLatin1());
    if (map.isEmpty()) {
        space = "http://ns.google.com/photos/dd/1.0/depthmap";
        map = containedFile(jpeg, xmp, xmp.value(space, "DepthURI"));
    }
    if (map.isEmpty())
        return {};
    vips::VImage values = embeddedValues(map);
    const double nearest = xmp.value(space, "Near").toDouble();
    const double farthest = xmp.value(space, "Far").toDouble();
    if (xmp.value(space, "Format") != "RangeLinear" || !(nearest > 0 && farthest > nearest))
        return values;
    return values * farthest / values.linear(farthest - nearest, nearest);
}

} // namespace

std::optional<StoredImage> readJpegDepthMap(const QByteArray& jpeg)
{
    std::optional<vips::VImage> distances = androidDistances(jpeg);
    if (!distances)
        distances = appleDistances(jpeg);
    if (!distances)
        return {};
    StoredImage map = depthMapFrom(*distances);
    map.pixels.set(VIPS_META_ORIENTATION, openJpeg(jpeg)->header.orientation);
    return map;
}

} // namespace sfumato
