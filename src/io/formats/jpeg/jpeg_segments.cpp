#include "io/formats/jpeg/jpeg_segments.h"

#include <QtEndian>

namespace sfumato {

QList<QByteArrayView> jpegSegments(QByteArrayView jpeg, int n, QByteArrayView signature)
{
    constexpr uchar firstApplication = 0xe0;
    constexpr uchar startOfScan = 0xda;
    QList<QByteArrayView> found;
    for (qsizetype at = 2; at + 4 <= jpeg.size() && jpeg[at] == '\xff' && uchar(jpeg[at + 1]) != startOfScan;) {
        const int length = qFromBigEndian<quint16>(jpeg.data() + at + 2);
        if (length < 2 || at + 2 + length > jpeg.size())
            break;
        const QByteArrayView content = jpeg.sliced(at + 4, length - 2);
        if (uchar(jpeg[at + 1]) == firstApplication + n && content.startsWith(signature))
            found << content.sliced(signature.size());
        at += 2 + length;
    }
    return found;
}

Xmp xmpOfJpeg(QByteArrayView jpeg)
{
    using namespace std::string_view_literals;
    Xmp xmp;
    for (const QByteArrayView packet : jpegSegments(jpeg, 1, "http://ns.adobe.com/xap/1.0/\0"sv))
        xmp.read(packet.toByteArray());
    constexpr int digestLengthAndOffset = 40;
    QByteArray extension;
    for (const QByteArrayView piece : jpegSegments(jpeg, 1, "http://ns.adobe.com/xmp/extension/\0"sv))
        extension.append(piece.sliced(std::min<qsizetype>(digestLengthAndOffset, piece.size())));
    xmp.read(extension);
    return xmp;
}

} // namespace sfumato
