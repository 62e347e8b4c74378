#pragma once

#include "io/media/file_content.h"
#include <QByteArray>
#include <QList>
#include <QtEndian>

namespace sfumato {

/// A piece of a PNG or WebP file. It refers to the file's bytes.
struct Chunk {
    QByteArrayView type;
    QByteArrayView content;
    QByteArrayView whole;
};

/// The same in a file that is not read whole.
struct ChunkPlace {
    QByteArray type;
    qint64 start;
    qint64 contentSize;
    qint64 size;

    [[nodiscard]] QByteArray content(const FileContent& file, qint64 most = std::numeric_limits<qint64>::max()) const
    {
        return file.read(start + 8, std::min(contentSize, most));
    }
};

// Each ends where the file stops making sense.
QList<ChunkPlace> pngChunkPlaces(const FileContent& file);
QList<ChunkPlace> webpChunkPlaces(const FileContent& file);
QList<Chunk> pngChunks(const QByteArray& file);
QList<Chunk> webpChunks(const QByteArray& file);

QByteArray joinedChunks(const QList<ChunkPlace>& chunks, const FileContent& file);
QByteArray pngChunk(QByteArrayView type, QByteArrayView content);
bool hasRightPngChecksum(const Chunk& chunk);
QByteArray webpChunk(QByteArrayView type, QByteArrayView content);

constexpr QByteArrayView pngSignature("\x89PNG\r\n\x1a\n");

QByteArray bigEndian(quint32 value, int bytes);
QByteArray littleEndian(quint32 value, int bytes);
/// Both are 0 past the end.
quint32 bigEndianAt(QByteArrayView bytes, qsizetype offset, int size);
quint32 littleEndianAt(QByteArrayView bytes, qsizetype offset, int size);

} // namespace sfumato
