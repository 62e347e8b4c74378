#include "io/formats/tiff/tiff_file.h"

#include "core/limits.h"
#include "io/codecs/vips.h"
#include "io/metadata/metadata.h"

#include <QFloat16>
#include <QRect>
#include <QtEndian>

#include <algorithm>

namespace sfumato {
namespace {

QIODevice& deviceOf(thandle_t handle)
{
    return *static_cast<QIODevice*>(handle);
}

/// libtiff has put samples of whole bytes into the machine's order; others are packed from the highest bit.
quint16 integerAt(const uchar* row, qint64 index, int bits)
{
    if (bits == 16)
        return qFromUnaligned<quint16>(row + 2 * index);
    const qint64 start = index * bits;
    return static_cast<quint16>(qFromBigEndian<quint32>(row + start / 8) << start % 8 >> (32 - bits));
}

float floatAt(const uchar* row, qint64 index, int bits)
{
    const uchar* sample = row + index * bits / 8;
    if (bits == 16)
        return qFromUnaligned<qfloat16>(sample);
    return bits == 32 ? qFromUnaligned<float>(sample) : static_cast<float>(qFromUnaligned<double>(sample));
}

/// One strip or tile, of all channels or of one plane.
struct TiffBlock {
    const uchar* bytes;
    qint64 bytesPerRow;
    QRect area;
    int plane;
};

template <typename Value>
void unpackBlock(const TiffBlock& block, const TiffLayout& layout, Value* values,
                 Value (*at)(const uchar*, qint64, int))
{
    const int stride = layout.planar ? layout.channels : 1;
    const qint64 count = qint64{block.area.width()} * layout.channels / stride;
    for (qint64 y = 0; y < block.area.height(); ++y) {
        Value* row = values + ((block.area.y() + y) * layout.size.width() + block.area.x()) * layout.channels;
        for (qint64 index = 0; index < count; ++index)
            row[index * stride + block.plane] = at(block.bytes + y * block.bytesPerRow, index, layout.bits);
    }
}

} // namespace

bool TiffLayout::isUnpackable() const
{
    return channels <= 4 && (isFloat ? bits == 16 || bits == 32 || bits == 64 : isUnsigned && bits >= 1 && bits <= 16);
}

TIFF* openTiff(QIODevice& file, const char* mode, QByteArray& warnings)
{
    const auto read = [](thandle_t handle, void* data, tmsize_t size) -> tmsize_t {
        return deviceOf(handle).read(static_cast<char*>(data), size);
    };
    const auto seek = [](thandle_t handle, toff_t offset, int whence) -> toff_t {
        return seekAsInC(deviceOf(handle), static_cast<qint64>(offset), whence);
    };
    const auto write = [](thandle_t handle, void* data, tmsize_t size) -> tmsize_t {
        return deviceOf(handle).write(static_cast<char*>(data), size);
    };
    const auto size = [](thandle_t handle) -> toff_t { return deviceOf(handle).size(); };
    const auto warn = [](TIFF*, void* collected, const char*, const char* format, va_list) {
        if (auto& text = *static_cast<QByteArray*>(collected); !text.contains(format))
            text += format;
        return 1;
    };
    const auto fail = [](TIFF*, void*, const char* module, const char* format, va_list values) {
        vips_verror(module, format, values);
        return 1;
    };
    startVips(); // It keeps the errors.
    const Owned<TIFFOpenOptions, TIFFOpenOptionsFree> options(TIFFOpenOptionsAlloc());
    TIFFOpenOptionsSetWarningHandlerExtR(options.get(), warn, &warnings);
    TIFFOpenOptionsSetErrorHandlerExtR(options.get(), fail, nullptr);
    return TIFFClientOpenExt(
        "TIFF", mode, &file, read, write, seek, [](thandle_t) { return 0; }, size, nullptr, nullptr, options.get());
}

TiffFile::TiffFile(const FileContent& content) : m_file(content.open())
{
    m_tiff.reset(openTiff(*m_file, "rm", m_warnings));
    if (!m_tiff)
        throw vips::VError();
    const auto width = field<quint32>(TIFFTAG_IMAGEWIDTH, 0);
    const auto height = field<quint32>(TIFFTAG_IMAGELENGTH, 0);
    checkPictureSize(width, height);
    const auto format = field<quint16>(TIFFTAG_SAMPLEFORMAT, SAMPLEFORMAT_UINT);
    m_layout = {.size = QSize(width, height),
                .channels = field<quint16>(TIFFTAG_SAMPLESPERPIXEL, 1),
                .bits = field<quint16>(TIFFTAG_BITSPERSAMPLE, 1),
                .isFloat = format == SAMPLEFORMAT_IEEEFP,
                .isUnsigned = format == SAMPLEFORMAT_UINT,
                .tiled = TIFFIsTiled(m_tiff.get()) != 0,
                .planar = field<quint16>(TIFFTAG_PLANARCONFIG, PLANARCONFIG_CONTIG) == PLANARCONFIG_SEPARATE};
}

QList<TiffFile::Page> TiffFile::pages() &&
{
    QList<Page> pages;
    for (bool hasMore = true; hasMore && pages.size() <= maxFrames;
         hasMore = hasMorePages() && TIFFReadDirectory(m_tiff.get())) {
        if (pages.isEmpty() || !(field<quint32>(TIFFTAG_SUBFILETYPE, 0) & (FILETYPE_REDUCEDIMAGE | FILETYPE_MASK)))
            pages.append({TIFFCurrentDirOffset(m_tiff.get()),
                          QSize(field<int>(TIFFTAG_IMAGEWIDTH, 0), field<int>(TIFFTAG_IMAGELENGTH, 0))});
    }
    return pages;
}

bool TiffFile::copyTo(TIFF* target) const
{
    TIFF* own = m_tiff.get();
    const auto copy = [&](auto value, std::initializer_list<quint32> tags) {
        for (const quint32 tag : tags) {
            if (TIFFGetField(own, tag, &value))
                TIFFSetField(target, tag, value);
        }
    };
    copy(quint32{}, {TIFFTAG_IMAGEWIDTH, TIFFTAG_IMAGELENGTH, TIFFTAG_ROWSPERSTRIP});
    copy(quint16{}, {TIFFTAG_SAMPLESPERPIXEL, TIFFTAG_BITSPERSAMPLE, TIFFTAG_SAMPLEFORMAT, TIFFTAG_PHOTOMETRIC,
                     TIFFTAG_PLANARCONFIG, TIFFTAG_COMPRESSION, TIFFTAG_PREDICTOR, TIFFTAG_RESOLUTIONUNIT});
    copy(float{}, {TIFFTAG_XRESOLUTION, TIFFTAG_YRESOLUTION});
    for (const quint32 tag : {TIFFTAG_ICCPROFILE, TIFFTAG_XMLPACKET}) {
        quint32 size = 0;
        if (const char* data = nullptr; TIFFGetField(own, tag, &size, &data))
            TIFFSetField(target, tag, size, data);
    }
    TIFFSetField(target, TIFFTAG_EXTRASAMPLES, extraChannels(), extraSamples().data());
    TIFFSetField(target, TIFFTAG_SUBFILETYPE, FILETYPE_PAGE);
    for (quint32 strip = 0; strip < TIFFNumberOfStrips(own); ++strip) {
        QByteArray bytes(TIFFRawStripSize(own, strip), Qt::Uninitialized);
        if (TIFFReadRawStrip(own, strip, bytes.data(), bytes.size()) < 0 ||
            TIFFWriteRawStrip(target, strip, bytes.data(), bytes.size()) < 0)
            return false;
    }
    return TIFFWriteDirectory(target) != 0;
}

QByteArray TiffFile::profile() const
{
    quint32 size = 0;
    const char* data = nullptr;
    return TIFFGetField(m_tiff.get(), TIFFTAG_ICCPROFILE, &size, &data) ? QByteArray(data, size) : QByteArray();
}

QSizeF TiffFile::pixelsPerMillimetre() const
{
    const auto unit = field<quint16>(TIFFTAG_RESOLUTIONUNIT, RESUNIT_INCH);
    const QSizeF stored(field<float>(TIFFTAG_XRESOLUTION, 0), field<float>(TIFFTAG_YRESOLUTION, 0));
    return unit == RESUNIT_NONE ? QSizeF() : stored / (unit == RESUNIT_INCH ? millimetresPerInch : 10);
}

std::span<const quint16> TiffFile::extraSamples() const
{
    quint16 count = 0;
    const quint16* kinds = nullptr;
    TIFFGetField(m_tiff.get(), TIFFTAG_EXTRASAMPLES, &count, &kinds);
    return {kinds, count};
}

TiffFile::Extra TiffFile::extraChannel() const
{
    if (extraSamples().empty())
        return Extra::None;
    if (extraSamples().front() == EXTRASAMPLE_ASSOCALPHA)
        return Extra::AssociatedAlpha;
    // OpenCV and others do not declare their alpha. libtiff then calls it unspecified, and warns that it did.
    const bool isDeclared = !m_warnings.contains("ExtraSamples");
    return isDeclared && extraSamples().front() == EXTRASAMPLE_UNSPECIFIED ? Extra::Other : Extra::Alpha;
}

void TiffFile::checkTiles() const
{
    TIFF* tiff = m_tiff.get();
    if (!TIFFIsTiled(tiff))
        return;
    if (field<quint16>(TIFFTAG_COMPRESSION, COMPRESSION_NONE) == COMPRESSION_JPEG)
        TIFFSetField(tiff, TIFFTAG_JPEGCOLORMODE, JPEGCOLORMODE_RGB);
    QByteArray bytes(TIFFTileSize(tiff), Qt::Uninitialized);
    for (quint32 tile = 0; tile < TIFFNumberOfTiles(tiff); ++tile) {
        if (TIFFGetStrileByteCount(tiff, tile) > 0 && TIFFReadEncodedTile(tiff, tile, bytes.data(), bytes.size()) < 0)
            throw vips::VError();
    }
}

void TiffFile::convert(quint32* pixels) const
{
    const QSize size = m_layout.size;
    if (!TIFFReadRGBAImageOriented(m_tiff.get(), size.width(), size.height(), pixels,
                                   field<quint16>(TIFFTAG_ORIENTATION, ORIENTATION_TOPLEFT), 1))
        throw vips::VError();
    qToLittleEndian<quint32>(pixels, qsizetype{size.width()} * size.height(), pixels);
}

void TiffFile::unpack(void* values) const
{
    TIFF* tiff = m_tiff.get();
    const bool tiled = m_layout.tiled;
    const QRect whole(QPoint(), m_layout.size);
    const qint64 width = tiled ? field<quint32>(TIFFTAG_TILEWIDTH, 0) : whole.width();
    const qint64 height = tiled ? field<quint32>(TIFFTAG_TILELENGTH, 0)
                                : std::min<qint64>(field<quint32>(TIFFTAG_ROWSPERSTRIP, maxSide), whole.height());
    checkPictureSize(width, height);
    const qint64 bytesPerRow = (width * (m_layout.planar ? 1 : m_layout.channels) * m_layout.bits + 7) / 8;
    if (bytesPerRow * height == 0)
        throw vips::VError();
    QByteArray bytes(bytesPerRow * height + sizeof(quint32), Qt::Uninitialized); // integerAt() reads ahead.

    for (int plane = 0; plane < (m_layout.planar ? m_layout.channels : 1); ++plane) {
        for (int y = 0; y < whole.height(); y += height) {
            for (int x = 0; x < whole.width(); x += width) {
                const TiffBlock block{reinterpret_cast<uchar*>(bytes.data()), bytesPerRow,
                                      QRect(x, y, width, height) & whole, plane};
                const tmsize_t size = bytesPerRow * height;
                const tmsize_t read =
                    tiled ? TIFFReadEncodedTile(tiff, TIFFComputeTile(tiff, x, y, 0, plane), bytes.data(), size)
                          : TIFFReadEncodedStrip(tiff, TIFFComputeStrip(tiff, y, plane), bytes.data(), size);
                if (read < bytesPerRow * block.area.height())
                    throw vips::VError();
                if (m_layout.isFloat)
                    unpackBlock(block, m_layout, static_cast<float*>(values), floatAt);
                else
                    unpackBlock(block, m_layout, static_cast<quint16*>(values), integerAt);
            }
        }
    }
}

} // namespace sfumato
