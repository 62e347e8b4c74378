#include "io/formats/tiff/pages.h"
#include "io/formats/tiff/tiff_file.h"
#include "io/frames/chunks.h"

namespace sfumato {
namespace {

/// With that page as the first and the last. libvips counts the pages that follow, each time that it opens one.
FileContent withOnlyPage(const FileContent& file, qint64 offset)
{
    const bool isLittleEndian = file.start().startsWith("II");
    const bool isBig = file.start().at(isLittleEndian ? 2 : 3) == '+';
    const int linkSize = isBig ? 8 : 4;
    QByteArray link(linkSize, 0);
    for (int place = 0; place < linkSize; ++place)
        link[isLittleEndian ? place : linkSize - 1 - place] = char(offset >> 8 * place);
    // libtiff has read this directory, so its count fits in 16 bits.
    const QByteArray count = file.read(offset, 8);
    const qint64 tags = isLittleEndian ? littleEndianAt(count, 0, 2) : bigEndianAt(count, isBig ? 6 : 0, 2);
    return file.patched(linkSize, link)
        .patched(offset + (isBig ? 8 + 20 * tags : 2 + 12 * tags), QByteArray(linkSize, 0));
}

} // namespace

FrameSource tiffPages(const FileContent& file)
{
    constexpr int delayInAnimations = 1000;
    const QList<TiffFile::Page> pages = TiffFile(file).pages();
    FrameTable table = FrameTable::ofDelays(QList<int>(pages.size(), delayInAnimations));
    for (const TiffFile::Page& page : pages)
        table.pageSizes << page.size;
    const auto at = [=](int index) { return readTiff(withOnlyPage(file, qint64(pages.at(index).offset))); };
    return {table, [at] { return at(0); }, at};
}

} // namespace sfumato
