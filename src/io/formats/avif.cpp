#include "io/format.h"
#include "io/formats/heif/heif_items.h"

namespace sfumato {

FileFormat avifFormat()
{
    return {
        .title = "AVIF",
        .extensions = {"avif"},
        .mediaTypes = {"image/avif"},
        .recognises = [](const QByteArray& start) { return hasMagic(start, 4, {"ftypavi"}); },
        .checkHeader = checkHeifHeader,
        .holds = {.depths = {8, 16},
                  .longestSide = 16'384,
                  .defaultQuality = 80,
                  .alpha = true,
                  .colorSpace = true,
                  .pqAndHlg = true,
                  .exif = true,
                  .xmp = true,
                  .pixelRatio = true},
    };
}

} // namespace sfumato
