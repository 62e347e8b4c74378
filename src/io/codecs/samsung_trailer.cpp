#include "io/codecs/samsung_trailer.h"

#include "io/frames/chunks.h"

namespace sfumato {

// The file ends with a directory, the directory's length, and a signature.
Extras extrasInSamsungTrailer(QByteArrayView file)
{
    enum Type { SurroundVideo = 0x0201, MotionVideo = 0x0a30, DualShotDepth = 0x0ab1, SingleShotDepth = 0x0b41 };
    constexpr qsizetype entrySize = 12; // What comes before the entries is as long.
    const qsizetype end = file.size() - 8;
    if (end < 0 || !file.endsWith("SEFT"))
        return {};
    const QByteArrayView directory = file.first(end).last(std::min<qsizetype>(littleEndianAt(file, end, 4), end));
    Extras extras;
    for (qsizetype at = entrySize; directory.startsWith("SEFH") && at + entrySize <= directory.size();
         at += entrySize) {
        const quint32 type = littleEndianAt(directory, at + 2, 2);
        if (type == MotionVideo || type == SurroundVideo)
            extras << Extra::Video;
        else if (type == DualShotDepth || type == SingleShotDepth)
            extras << Extra::DepthMap;
    }
    return extras;
}

} // namespace sfumato
