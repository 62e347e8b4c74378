#include "io/formats/jpeg/jpeg_extras.h"

#include "io/codecs/samsung_trailer.h"
#include "io/formats/jpeg/jpeg_segments.h"

#include <QtEndian>

namespace sfumato {
namespace {

using namespace std::string_view_literals;

struct AppendedPicture {
    quint32 type;
    QByteArrayView bytes;
};

/// From the index of the Multi-Picture Format, which is laid out as a TIFF file.
QList<AppendedPicture> appendedPictures(QByteArrayView jpeg)
{
    constexpr quint32 entriesTag = 0xb002;
    constexpr qint64 entrySize = 16;
    constexpr qint64 mostPictures = 32;
    const QByteArrayView index = jpegSegments(jpeg, 2, "MPF\0"sv).value(0);
    const auto read = [&]<typename Number>(qint64 at, Number) -> qint64 {
        if (at + qint64{sizeof(Number)} > index.size())
            return 0;
        return index.startsWith("II") ? qFromLittleEndian<Number>(index.data() + at)
                                      : qFromBigEndian<Number>(index.data() + at);
    };
    QList<AppendedPicture> pictures;
    const qint64 directory = read(4, quint32());
    for (qint64 tag = directory + 2; tag < directory + 12 * read(directory, quint16()); tag += 12) {
        if (read(tag, quint16()) != entriesTag)
            continue;
        for (qint64 number = 1; number < std::min(read(tag + 4, quint32()) / entrySize, mostPictures); ++number) {
            const qint64 entry = read(tag + 8, quint32()) + number * entrySize;
            if (const qint64 start = index.data() - jpeg.data() + read(entry + 8, quint32()); start < jpeg.size())
                pictures.append({static_cast<quint32>(read(entry, quint32()) & 0xffffff), jpeg.sliced(start)});
        }
        break;
    }
    return pictures;
}

} // namespace

Extras extrasOfJpeg(QByteArrayView jpeg, const Xmp& xmp)
{
    const auto states = [&](const QString& space, const QString& name) {
        return !xmp.value("http://ns.google.com/photos/" + space, name).isEmpty();
    };
    Extras extras = extrasInSamsungTrailer(jpeg);
    if (!xmp.value("http://ns.adobe.com/hdr-gain-map", "Version").isEmpty() ||
        !jpegSegments(jpeg, 2, "urn:iso:std:iso:ts:21496").isEmpty())
        extras << Extra::GainMap;
    if (states("1.0/depthmap", "Data") || states("dd/1.0/depthmap", "DepthURI"))
        extras << Extra::DepthMap;
    if (states("1.0/camera", "MotionPhotoVersion") || states("1.0/camera", "MicroVideoVersion"))
        extras << Extra::Video;
    for (const auto& [type, bytes] : appendedPictures(jpeg)) {
        constexpr quint32 multiFrameClass = 2;
        if (type >> 16 == multiFrameClass)
            extras << Extra::OtherViews;
        else
            extras << extrasNamed(appleAuxiliaryType(bytes));
    }
    return extras;
}

QString appleAuxiliaryType(QByteArrayView jpeg)
{
    // A portrait's matte has the type "depth", and only its subtype tells.
    const QString space = "http://ns.apple.com/pixeldatainfo";
    const Xmp xmp = xmpOfJpeg(jpeg);
    const QString subtype = xmp.value(space, "AuxiliaryImageSubType");
    return subtype.contains("matte") ? subtype : xmp.value(space, "AuxiliaryImageType");
}

} // namespace sfumato
