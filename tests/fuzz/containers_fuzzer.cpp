// Chunks of PNG, GIF and WebP, segments and trailers of JPEG, boxes of JPEG XL and HEIF, and TIFF's directories.

#include "io/formats/program/codecs.h"
#include "io/frames/chunks.h"
#include "io/frames/frame_source.h"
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

void readContainer(const QByteArray& input)
{
    const FileFormat& format = formatOf(input);
    const Codec codec = codecOf(format);
    const QByteArray file = format.title == "PNG" ? withRightChecksums(input) : input;
    if (codec.open) {
        if (const auto opened = codec.open(file);
            qint64{opened->header.size.width()} * opened->header.size.height() <= mostFuzzedPixels)
            opened->nextBand({});
        return;
    }
    const FrameSource frames = codec.frames ? codec.frames(file) : FrameSource();
    const int count = frames.table.count();
    if (!decodeIfSmall(count > 1 ? frames.still() : codec.read(file)) || count == 1)
        return;
    for (const int index : {0, 1, 3, 2}) {
        if (!decodeIfSmall(frames.at(index % count)))
            return;
    }
}

} // namespace

extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size)
{
    return fuzzReader(data, size, readContainer);
}
