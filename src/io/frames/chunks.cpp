#include "io/frames/chunks.h"

#include <zlib.h>

namespace sfumato {
namespace {

QByteArray pngChecksum(QByteArrayView typeAndContent)
{
    return bigEndian(crc32_z(0, reinterpret_cast<const Bytef*>(typeAndContent.data()), typeAndContent.size()), 4);
}

QList<Chunk> chunksAt(const QList<ChunkPlace>& places, QByteArrayView file, int typeOffset)
{
    QList<Chunk> chunks;
    for (const ChunkPlace& place : places) {
        const QByteArrayView whole = file.sliced(place.start, place.size);
        chunks.append({whole.sliced(typeOffset, 4), whole.sliced(8, place.contentSize), whole});
    }
    return chunks;
}

} // namespace

QList<ChunkPlace> pngChunkPlaces(const FileContent& file)
{
    QList<ChunkPlace> places;
    for (qint64 start = pngSignature.size(); places.isEmpty() || places.last().type != "IEND";
         start += places.last().size) {
        const QByteArray header = file.read(start, 8);
        const qint64 size = bigEndianAt(header, 0, 4);
        if (start + size + 12 > file.size())
            break;
        places.append({header.last(4), start, size, size + 12});
    }
    return places;
}

QList<ChunkPlace> webpChunkPlaces(const FileContent& file)
{
    QList<ChunkPlace> places;
    for (qint64 start = 12;; start += places.last().size) {
        const QByteArray header = file.read(start, 8);
        const qint64 size = littleEndianAt(header, 4, 4);
        if (start + 8 + size + size % 2 > file.size())
            return places;
        places.append({header.first(4), start, size, 8 + size + size % 2});
    }
}

QList<Chunk> pngChunks(const QByteArray& file)
{
    return chunksAt(pngChunkPlaces(file), file, 4);
}

QList<Chunk> webpChunks(const QByteArray& file)
{
    return chunksAt(webpChunkPlaces(file), file, 0);
}

QByteArray joinedChunks(const QList<ChunkPlace>& chunks, const FileContent& file)
{
    QByteArray bytes;
    for (const ChunkPlace& chunk : chunks)
        bytes += file.read(chunk.start, chunk.size);
    return bytes;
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
