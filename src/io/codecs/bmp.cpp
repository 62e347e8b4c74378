#include "core/error.h"
#include "core/image.h"
#include "core/limits.h"
#include "core/text.h"
#include "io/codecs/readers.h"

#include <QBuffer>
#include <QImageReader>
#include <QtEndian>

namespace sfumato {
namespace {

/// What Qt's reader does not tell: it accepts a cut-off file, and ignores the profile.
struct BmpHeader {
    qint64 width = 0;
    qint64 height = 0;
    qint64 pixelsEnd = 0;
    QByteArray profile;
};

template <typename T>
qint64 bmpField(const QByteArray& bytes, qsizetype offset)
{
    if (offset + qsizetype{sizeof(T)} > bytes.size())
        throw Error(cutOffMessage());
    return qFromLittleEndian<T>(bytes.data() + offset);
}

BmpHeader bmpHeader(const QByteArray& bytes)
{
    constexpr int info = 14; // Where the second header begins; its size tells its version.
    const qint64 infoSize = bmpField<quint32>(bytes, info);
    const bool os2 = infoSize == 12;
    BmpHeader header;
    header.width = std::abs(os2 ? bmpField<quint16>(bytes, info + 4) : bmpField<qint32>(bytes, info + 4));
    header.height = std::abs(os2 ? bmpField<quint16>(bytes, info + 6) : bmpField<qint32>(bytes, info + 8));
    checkPictureSize(header.width, header.height);

    const qint64 bitsPerRow = header.width * bmpField<quint16>(bytes, info + (os2 ? 10 : 14));
    const qint64 compression = os2 ? 0 : bmpField<quint32>(bytes, info + 16);
    const bool runLength = compression == 1 || compression == 2;
    header.pixelsEnd = bmpField<quint32>(bytes, 10) +
                       (runLength ? bmpField<quint32>(bytes, info + 20) : (bitsPerRow + 31) / 32 * 4 * header.height);
    if (infoSize >= 124 && bytes.mid(info + 56, 4) == "DEBM")
        header.profile = bytes.mid(info + bmpField<quint32>(bytes, info + 112), bmpField<quint32>(bytes, info + 116));
    return header;
}

} // namespace

StoredImage readBmp(const QByteArray& bytes)
{
    const BmpHeader header = bmpHeader(bytes);
    if (header.pixelsEnd > bytes.size())
        throw Error(cutOffMessage());

    QBuffer buffer;
    buffer.setData(bytes);
    QImageReader::setAllocationLimit(0);
    QImageReader reader(&buffer, "bmp");
    const QImage decoded = reader.read();
    if (decoded.isNull())
        throw Error(Text::tr("the BMP file is damaged, or of a kind that cannot be read"));

    const Image image = Image::fromQImage(decoded);
    const vips::VImage pixels(vips_image_new_from_memory_copy(image.row(0), image.bytesPerRow() * image.height(),
                                                              image.width(), image.height(), image.format().channels,
                                                              VIPS_FORMAT_UCHAR));
    if (pixels.is_null())
        throw vips::VError();
    setBlob(pixels, VIPS_META_ICC_NAME, header.profile);
    return {pixels.copy(vips::VImage::option()
                            ->set("xres", decoded.dotsPerMeterX() / 1000.0)
                            ->set("yres", decoded.dotsPerMeterY() / 1000.0))};
}

} // namespace sfumato
