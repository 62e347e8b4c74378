#include "io/codecs/tiff_file.h"
#include "io/frames/chunks.h"
#include "io/helper/program/frames.h"

namespace sfumato {
namespace {

/// Makes it the first page and the last. libvips counts the pages that follow, each time that it opens one.
void singleOutPage(QByteArray& file, qsizetype offset)
{
    const bool isLittleEndian = file.startsWith("II");
    const bool isBig = file.at(isLittleEndian ? 2 : 3) == '+';
    const int linkSize = isBig ? 8 : 4;
    const auto setLink = [&](qsizetype at, qsizetype target) {
        for (int place = 0; place < linkSize && at + linkSize <= file.size(); ++place)
            file[at + (isLittleEndian ? place : linkSize - 1 - place)] = char(target >> 8 * place);
    };
    // libtiff has read this directory, so its count fits in 16 bits.
    const qsizetype tags =
        isLittleEndian ? littleEndianAt(file, offset, 2) : bigEndianAt(file, offset + (isBig ? 6 : 0), 2);
    setLink(offset + (isBig ? 8 + 20 * tags : 2 + 12 * tags), 0);
    setLink(linkSize, offset);
}

} // namespace

FrameSource tiffPages(const QByteArray& bytes)
{
    constexpr int delayInAnimations = 1000;
    const QList<TiffFile::Page> pages = TiffFile(bytes).pages();
    FrameTable table{QList<int>(pages.size(), delayInAnimations)};
    for (const TiffFile::Page& page : pages)
        table.pageSizes << page.size;
    const auto at = [pages, file = bytes](int index) mutable {
        singleOutPage(file, qsizetype(pages.at(index).offset));
        return readTiff(file);
    };
    return {.table = table, .at = at};
}

} // namespace sfumato
