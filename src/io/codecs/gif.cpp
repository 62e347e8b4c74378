#include "core/error.h"
#include "io/codecs/readers.h"

namespace sfumato {
namespace {

/// Whether the file ends inside a block. libvips overlooks that once it has one whole frame.
bool gifIsCutOff(const QByteArray& bytes)
{
    const auto at = [&](qsizetype offset) { return offset < bytes.size() ? static_cast<uchar>(bytes[offset]) : 0; };
    const auto paletteSize = [](int flags) { return flags & 0x80 ? 6 << (flags & 7) : 0; };
    qsizetype offset = 13 + paletteSize(at(10));
    while (at(offset) == '!' || at(offset) == ',') {
        offset += at(offset) == '!' ? 2 : 11 + paletteSize(at(offset + 9));
        while (at(offset) != 0)
            offset += 1 + at(offset);
        ++offset;
    }
    return offset > bytes.size();
}

} // namespace

StoredImage readGif(const QByteArray& bytes)
{
    if (gifIsCutOff(bytes))
        throw Error(cutOffMessage());
    return {loadWithVips("gifload_source", bytes)};
}

} // namespace sfumato
