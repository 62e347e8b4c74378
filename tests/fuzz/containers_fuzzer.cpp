// Chunks of PNG, GIF and WebP, segments and trailers of JPEG, boxes of JPEG XL and HEIF, and TIFF's directories.

#include "io/frames/chunks.h"
#include "io/helper/program/frames.h"
#include "io/helper/program/heif_reader.h"
#include "picture_fuzzing.h"

using namespace sfumato;
using namespace sfumato::test;

namespace {

/// Checksums would keep most changes from reaching the chunks.
QByteArray withRightChecksums(const QByteArray& png)
{
    QByteArray mended = png;
    for (const Chunk& chunk : pngChunks(png))
        mended.replace(chunk.whole.data() - png.constData(), chunk.whole.size(), pngChunk(chunk.type, chunk.content));
    return mended;
}

void readFirstFrames(const QByteArray& file)
{
    constexpr int mostFrames = 4;
    const FrameSource frames = framesOf(file);
    for (int index = 0; index < std::min(frames.table.count(), mostFrames) && frames.table.count() > 1; ++index) {
        if (!decodeIfSmall(frames.at ? frames.at(index) : frames.next()))
            return;
    }
}

void readContainer(const QByteArray& input)
{
    const Reader& reader = readerFor(input);
    const QByteArray file = reader.title == "PNG" ? withRightChecksums(input) : input;
    if (reader.open) {
        if (const auto opened = reader.open(file);
            qint64{opened->header.size.width()} * opened->header.size.height() <= mostFuzzedPixels)
            opened->nextBand({});
        return;
    }
    const StoredImage still = (reader.read ? reader.read : readHeif)(file);
    frameTableOf(file);
    if (decodeIfSmall(still))
        readFirstFrames(file);
}

} // namespace

extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size)
{
    return fuzzReader(data, size, readContainer);
}
