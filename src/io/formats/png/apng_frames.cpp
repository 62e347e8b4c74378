#include "io/formats/png/apng.h"
#include "io/frames/animation_canvas.h"
#include "io/frames/chunks.h"
#include <QImageReader>

namespace sfumato {
namespace {

struct ApngIndex {
    QByteArray header;
    QList<ChunkPlace> palette;
    QList<ChunkPlace> ofStill; ///< All chunks but those of later frames.
    QList<AnimationPatch> patches;
    QList<QList<ChunkPlace>> data; ///< Of each patch.
    QList<Seconds> lengths;
    int plays = 0;

    explicit ApngIndex(const FileContent& file)
    {
        for (const ChunkPlace& chunk : pngChunkPlaces(file)) {
            if (chunk.type == "IHDR" && header.isEmpty()) // Only the first is checked, with the still picture.
                header = chunk.content(file, 13);
            else if (chunk.type == "PLTE" || chunk.type == "tRNS")
                palette << chunk;
            else if (chunk.type == "acTL")
                plays = int(std::min<quint32>(bigEndianAt(chunk.content(file, 8), 4, 4), INT_MAX));
            else if (chunk.type == "fcTL" && patches.size() <= maxFrames)
                addFrame(chunk.content(file, 26));
            else if ((chunk.type == "IDAT" || chunk.type == "fdAT") && !data.isEmpty())
                data.last() << chunk;
            if (chunk.type != "fcTL" && chunk.type != "fdAT")
                ofStill << chunk;
        }
    }

    static int sideAt(const QByteArray& numbers, qsizetype index)
    {
        return int(std::min<quint32>(bigEndianAt(numbers, 4 * index, 4), maxSide + 1));
    }

    void addFrame(const QByteArray& control)
    {
        const quint32 disposal = bigEndianAt(control, 24, 1);
        patches.append({{sideAt(control, 3), sideAt(control, 4), sideAt(control, 1), sideAt(control, 2)},
                        AnimationPatch::Disposal(disposal > 2 ? 0 : disposal),
                        bigEndianAt(control, 25, 1) == 1});
        data.emplace_back();
        const quint32 perSecond = bigEndianAt(control, 22, 2);
        lengths << Seconds::of(bigEndianAt(control, 20, 2), perSecond == 0 ? 100 : perSecond);
    }
};

/// As a PNG file of its own. Qt starts on one far sooner than libvips.
QImage decodedApngPatch(const FileContent& file, const ApngIndex& index, int frame)
{
    const QSize size = index.patches.at(frame).area.size();
    QByteArray png = pngSignature.toByteArray() +
                     pngChunk("IHDR", bigEndian(size.width(), 4) + bigEndian(size.height(), 4) + index.header.mid(8)) +
                     joinedChunks(index.palette, file);
    for (const ChunkPlace& chunk : index.data.at(frame))
        png += pngChunk("IDAT", chunk.content(file).mid(chunk.type == "fdAT" ? 4 : 0));
    QImageReader::setAllocationLimit(0); // The canvas has been held to our own.
    const QImage patch = QImage::fromData(png + pngChunk("IEND", {}), "PNG");
    if (patch.isNull())
        throw Error(damageMessage({}));
    return patch;
}

} // namespace

FrameSource apngFrames(const FileContent& file)
{
    const auto index = std::make_shared<const ApngIndex>(file);
    if (index->patches.size() < 2)
        return {};
    const auto canvas = std::make_shared<AnimationCanvas>(
        QSize(ApngIndex::sideAt(index->header, 0), ApngIndex::sideAt(index->header, 1)),
        bigEndianAt(index->header, 8, 1) == 16 ? 16 : 8, index->patches,
        [=](int frame) { return decodedApngPatch(file, *index, frame); });
    return framesOnCanvas(
        FrameTable::ofLengths(index->lengths, index->plays), canvas,
        [=] { return pngSignature.toByteArray() + joinedChunks(index->ofStill, file); }, readPng);
}

} // namespace sfumato
