#include "io/formats/webp/animation.h"
#include "io/frames/animation_canvas.h"
#include "io/frames/chunks.h"
#include <webp/decode.h>

namespace sfumato {
namespace {

constexpr int webpFrameHeaderSize = 16;

QSize webpSizeAt(const QByteArray& bytes, qsizetype offset)
{
    return {int(littleEndianAt(bytes, offset, 3)) + 1, int(littleEndianAt(bytes, offset + 3, 3)) + 1};
}

/// `start` is enough of the frame to tell whether it has alpha.
AnimationPatch webpPatchOf(const QByteArray& start)
{
    constexpr quint32 isCleared = 1;
    constexpr quint32 replaces = 2;
    constexpr quint32 losslessAlpha = 0x10;
    const quint32 flags = littleEndianAt(start, 15, 1);
    const QByteArray kind = start.mid(webpFrameHeaderSize, 4);
    const bool isOpaque = kind == "VP8 " || (kind == "VP8L" && (littleEndianAt(start, 28, 1) & losslessAlpha) == 0);
    return {{2 * QPoint(int(littleEndianAt(start, 0, 3)), int(littleEndianAt(start, 3, 3))), webpSizeAt(start, 6)},
            flags & isCleared ? AnimationPatch::Disposal::Cleared : AnimationPatch::Disposal::Stays,
            (flags & replaces) == 0 && !isOpaque};
}

QImage decodedWebpPatch(const QByteArray& frame)
{
    const QByteArray picture = frame.mid(webpFrameHeaderSize);
    QImage patch(webpSizeAt(frame, 6), QImage::Format_RGBA8888);
    const auto* bytes = reinterpret_cast<const uint8_t*>(picture.data());
    QSize size;
    const bool isWhole =
        WebPGetInfo(bytes, picture.size(), &size.rwidth(), &size.rheight()) && size == patch.size() &&
        WebPDecodeRGBAInto(bytes, picture.size(), patch.bits(), patch.sizeInBytes(), int(patch.bytesPerLine()));
    return isWhole ? patch : QImage();
}

} // namespace

// libwebp's own demuxer needs the whole file in memory, takes time quadratic in the frames to list them, and cannot
// seek.
FrameSource webpFrames(const FileContent& file)
{
    const qint64 end = 8 + qint64{littleEndianAt(file.start(), 4, 4)};
    QList<ChunkPlace> chunks = webpChunkPlaces(file);
    chunks.removeIf([&](const ChunkPlace& chunk) { return chunk.start >= end; });
    if (chunks.isEmpty() || chunks.first().type != "VP8X" || chunks.last().start + chunks.last().size < end)
        return {};

    int plays = 0;
    QList<int> delays;
    QList<AnimationPatch> patches;
    QList<ChunkPlace> frames;
    QList<ChunkPlace> ofStill;
    for (const ChunkPlace& chunk : std::as_const(chunks)) {
        if (chunk.type == "ANIM")
            plays = int(littleEndianAt(chunk.content(file, 6), 4, 2));
        if (chunk.type == "ANMF" && frames.size() <= maxFrames) {
            const QByteArray start = chunk.content(file, 32);
            delays << int(littleEndianAt(start, 12, 3));
            patches << webpPatchOf(start);
            frames << chunk;
        }
        if (chunk.type != "ANMF" || frames.size() <= 2)
            ofStill << chunk;
    }
    if (frames.size() < 2)
        return {};
    const auto canvas =
        std::make_shared<AnimationCanvas>(webpSizeAt(chunks.first().content(file, 10), 4), 8, patches,
                                          [=](int index) { return decodedWebpPatch(frames.at(index).content(file)); });
    return framesOnCanvas(
        FrameTable::ofDelays(delays, plays), canvas,
        [=] { return webpChunk("RIFF", QByteArray("WEBP" + joinedChunks(ofStill, file))); }, readWebp);
}

} // namespace sfumato
