#include "io/frames/chunks.h"

#include <zlib.h>

namespace sfumato {
namespace {

QByteArray pngChecksum(QByteArrayView typeAndContent)
{
    return bigEndian(crc32_z(0, reinterpret_cast<const Bytef*>(typeAndContent.data()), typeAndContent.size()), 4);
}

} // namespace

QList<Chunk> pngChunks(const QByteArray& file)
{
    QList<Chunk> chunks;
    for (qsizetype start = pngSignature.size(); chunks.isEmpty() || chunks.last().type != "IEND";) {
        const qsizetype size = bigEndianAt(file, start, 4);
        if (start + size + 12 > file.size())
            break;
        const QByteArrayView whole = QByteArrayView(file).sliced(start, size + 12);
        chunks.append({whole.sliced(4, 4), whole.sliced(8, size), whole});
        start += whole.size();
    }
    return chunks;
}

QList<Chunk> webpChunks(const QByteArray& file)
{
    QList<Chunk> chunks;
    for (qsizetype start = 12;;) {
        const qsizetype size = littleEndianAt(file, start + 4, 4);
        if (start + 8 + size + size % 2 > file.size())
            return chunks;
        const QByteArrayView whole = QByteArrayView(file).sliced(start, 8 + size + size % 2);
        chunks.append({whole.first(4), whole.sliced(8, size), whole});
        start += whole.size();
    }
}

QByteArray pngChunk(QByteArrayView type, QByteArrayView content)
{
    const QByteArray summed = type.toByteArray().append(content);
    return bigEndian(content.size(), 4) + summed + pngChecksum(summed);
}

bool hasRightPngChecksum(const Chunk& chunk)
{
    return chunk.whole.endsWith(pngChecksum(chunk.whole.sliced(4).chopped(4)));
}

QByteArray webpChunk(QByteArrayView type, QByteArrayView content)
{
    return type.toByteArray().append(littleEndian(content.size(), 4)).append(content).append(content.size() % 2, 0);
}

QByteArray bigEndian(quint32 value, int bytes)
{
    QByteArray all(4, 0);
    qToBigEndian(value, all.data());
    return all.last(bytes);
}

QByteArray littleEndian(quint32 value, int bytes)
{
    QByteArray all(4, 0);
    qToLittleEndian(value, all.data());
    return all.first(bytes);
}

quint32 bigEndianAt(QByteArrayView bytes, qsizetype offset, int size)
{
    quint32 value = 0;
    for (int place = 0; offset + size <= bytes.size() && place < size; ++place)
        value = value << 8 | uchar(bytes[offset + place]);
    return value;
}

quint32 littleEndianAt(QByteArrayView bytes, qsizetype offset, int size)
{
    return qbswap(bigEndianAt(bytes, offset, size)) >> (32 - 8 * size);
}

} // namespace sfumato
