// Qt's reader accepts a cut-off file, ignores the profile, scales bit fields wrongly and misreads short palettes.

#include "core/error.h"
#include "core/limits.h"
#include "core/text.h"
#include "io/codecs/readers.h"

#include <QRgb>
#include <QtEndian>

#include <cmath>
#include <cstring>

namespace sfumato {
namespace {

struct BmpHeader {
    QSize size;
    bool topDown = false;
    int bitsPerPixel = 0;
    bool hasRuns = false;
    qint64 pixelsStart = 0;
    qint64 pixelsEnd = 0;
    qint64 bytesPerRow = 0;
    std::vector<quint32> masks; ///< Red, green, blue and perhaps alpha, if pixels are packed in bit fields.
    QList<QRgb> palette;
    QSizeF pixelsPerMetre;
    QByteArray profile;
};

template <typename T>
qint64 bmpField(const QByteArray& bytes, qsizetype offset)
{
    if (offset + qsizetype{sizeof(T)} > bytes.size())
        throw Error(cutOffMessage());
    return qFromLittleEndian<T>(bytes.data() + offset);
}

Error unreadableBmp()
{
    return Error(Text::tr("the BMP file is damaged, or of a kind that cannot be read"));
}

/// Its stated length is often wrong, so it is whatever lies before the pixels.
QList<QRgb> bmpPalette(const QByteArray& bytes, qint64 start, qint64 end, int entrySize)
{
    constexpr int mostEntries = 256;
    QList<QRgb> palette;
    for (qint64 at = start; at + entrySize <= end && palette.size() < mostEntries; at += entrySize)
        palette << static_cast<QRgb>(bmpField<quint16>(bytes, at) | bmpField<quint8>(bytes, at + 2) << 16);
    if (palette.isEmpty())
        throw unreadableBmp();
    return palette;
}

BmpHeader bmpHeader(const QByteArray& bytes)
{
    enum Compression {
        Plain = 0,
        RunLength8 = 1,
        RunLength4 = 2,
        BitFields = 3,
        Jpeg = 4,
        Png = 5,
        AlphaBitFields = 6
    };
    constexpr int info = 14; // Where the second header begins; its size tells its version.
    const auto number = [&](int offset) { return bmpField<quint32>(bytes, info + offset); };
    const qint64 infoSize = number(0);
    const bool os2 = infoSize == 12;
    const qint64 width = std::abs(os2 ? bmpField<quint16>(bytes, info + 4) : bmpField<qint32>(bytes, info + 4));
    const qint64 height = os2 ? bmpField<quint16>(bytes, info + 6) : bmpField<qint32>(bytes, info + 8);
    checkPictureSize(width, std::abs(height));

    BmpHeader header{QSize(width, std::abs(height)), height < 0};
    header.bitsPerPixel = bmpField<quint16>(bytes, info + (os2 ? 10 : 14));
    header.bytesPerRow = (width * header.bitsPerPixel + 31) / 32 * 4;
    header.pixelsStart = bmpField<quint32>(bytes, 10);
    const qint64 compression = infoSize < 40 ? qint64{Plain} : number(16);
    const int bits = header.bitsPerPixel;
    // OS/2 has JPEG's number for runs of 24 bits.
    header.hasRuns = (compression == RunLength8 && bits == 8) || (compression == RunLength4 && bits == 4) ||
                     (compression == Jpeg && bits == 24 && infoSize == 64);
    if ((compression == Jpeg && !header.hasRuns) || compression == Png)
        throw Error(unsupportedMessage(Text::tr("BMP that wraps a JPEG or PNG file")));
    header.pixelsEnd = header.pixelsStart + (header.hasRuns ? number(20) : header.bytesPerRow * std::abs(height));

    if (compression == Plain && bits == 16)
        header.masks = {0x7c00, 0x03e0, 0x001f};
    if ((compression == BitFields || compression == AlphaBitFields) && (bits == 16 || bits == 32)) {
        const bool alpha = (compression == AlphaBitFields || infoSize >= 56) && number(52) != 0;
        for (int channel = 0; channel < (alpha ? 4 : 3); ++channel)
            header.masks.push_back(number(40 + 4 * channel));
    }
    if (compression == Plain && bits == 32 && infoSize >= 108 && number(52) == 0xff000000)
        header.masks = {0xff0000, 0xff00, 0xff, 0xff000000};
    const bool isPlain = compression == Plain && QList{1, 2, 4, 8, 24, 32}.contains(bits);
    if (header.size.isEmpty() || (!isPlain && !header.hasRuns && header.masks.empty()))
        throw unreadableBmp();
    if (bits <= 8)
        header.palette = bmpPalette(bytes, info + infoSize, header.pixelsStart, os2 ? 3 : 4);
    if (infoSize >= 40)
        header.pixelsPerMetre = QSizeF(number(24), number(28));
    if (infoSize >= 124 && bytes.mid(info + 56, 4) == "DEBM")
        header.profile = bytes.mid(info + number(112), number(116));
    return header;
}

/// Of the pixel at `index` among those that begin at `stored`, which hold no bit fields.
QRgb bmpColor(const BmpHeader& header, const char* stored, qint64 index)
{
    const int bits = header.bitsPerPixel;
    const auto* bytes = reinterpret_cast<const uchar*>(stored) + index * bits / 8;
    if (bits > 8)
        return qRgb(bytes[2], bytes[1], bytes[0]);
    return header.palette.value(*bytes >> (8 - bits - index * bits % 8) & ((1 << bits) - 1));
}

/// Rows count as they are stored.
VipsPel* bmpPixel(const BmpHeader& header, VipsImage* image, qint64 x, qint64 row)
{
    return VIPS_IMAGE_ADDR(image, x, header.topDown ? row : image->Ysize - 1 - row);
}

void putBmpColor(QRgb color, VipsPel* pixel)
{
    pixel[0] = qRed(color);
    pixel[1] = qGreen(color);
    pixel[2] = qBlue(color);
}

void unpackBmpRows(const QByteArray& bytes, const BmpHeader& header, VipsImage* image)
{
    for (qint64 y = 0; y < image->Ysize; ++y) {
        const char* row = bytes.data() + header.pixelsStart + y * header.bytesPerRow;
        for (qint64 x = 0; x < image->Xsize; ++x) {
            VipsPel* sample = bmpPixel(header, image, x, y);
            if (header.masks.empty()) {
                putBmpColor(bmpColor(header, row, x), sample);
                continue;
            }
            const quint32 packed = header.bitsPerPixel == 16 ? qFromLittleEndian<quint16>(row + 2 * x)
                                                             : qFromLittleEndian<quint32>(row + 4 * x);
            for (const quint64 mask : header.masks)
                *sample++ = static_cast<VipsPel>(mask == 0 ? 0 : ((packed & mask) * 255 + mask / 2) / mask);
        }
    }
}

/// What the runs skip is black, and what overruns a row is dropped.
void unpackBmpRuns(const QByteArray& bytes, const BmpHeader& header, VipsImage* image)
{
    enum Escape { EndOfRow, EndOfPicture, Skip };
    std::memset(VIPS_IMAGE_ADDR(image, 0, 0), 0, VIPS_IMAGE_SIZEOF_IMAGE(image));
    QByteArrayView rest = QByteArrayView(bytes).sliced(header.pixelsStart);
    const auto number = [&]() -> int { return static_cast<uchar>(*takeBytes(rest, 1)); };
    const int bits = header.bitsPerPixel;
    for (qint64 x = 0, row = 0; row < image->Ysize - (x < image->Xsize ? 0 : 1);) {
        const auto put = [&](int count, const char* stored, int period) {
            for (int index = 0; index < count && x < image->Xsize; ++index)
                putBmpColor(bmpColor(header, stored, index % period), bmpPixel(header, image, x++, row));
        };
        if (const int repeats = number(); repeats > 0) {
            put(repeats, takeBytes(rest, (bits + 7) / 8), bits == 4 ? 2 : 1);
        } else if (const int code = number(); code == EndOfRow) {
            x = 0;
            ++row;
        } else if (code == EndOfPicture) {
            return;
        } else if (code == Skip) {
            x += number();
            row += number();
        } else {
            put(code, takeBytes(rest, qsizetype{code * bits + 15} / 16 * 2), code);
        }
    }
}

StoredImage readBmp(const QByteArray& bytes)
{
    const BmpHeader header = bmpHeader(bytes);
    if (header.pixelsEnd > bytes.size())
        throw Error(cutOffMessage());

    const int channels = header.masks.empty() ? 3 : static_cast<int>(header.masks.size());
    const vips::VImage pixels = newVipsImage(header.size, channels, VIPS_FORMAT_UCHAR);
    const auto fill = [bytes, header, pixels] {
        (header.hasRuns ? unpackBmpRuns : unpackBmpRows)(bytes, header, pixels.get_image());
    };
    setBlob(pixels, VIPS_META_ICC_NAME, header.profile);
    return {.pixels = pixels, .fill = fill, .pixelsPerMillimetre = header.pixelsPerMetre / 1000};
}

} // namespace

FileFormat bmpFormat()
{
    return {
        .title = "BMP",
        .extensions = {"bmp"},
        .mediaTypes = {"image/bmp"},
        .recognises =
            [](const QByteArray& start) {
                return hasMagic(start, 0, {"BM"}) && hasMagic(start, 15, {std::string_view("\0\0\0", 3)});
            },
        .checkHeader = [](const QByteArray& bytes) { bmpHeader(bytes); },
        .isOftenUncompressed = true,
        .codec = {.read = readBmp},
    };
}

} // namespace sfumato
