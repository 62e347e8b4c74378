#include "io/format.h"
#include "io/formats/heif/heif_items.h"

namespace sfumato {

FileFormat heicFormat()
{
    return {
        .title = "HEIC",
        .extensions = {"heic", "heif", "hif"},
        .mediaTypes = {"image/heic", "image/heif"},
        .recognises = [](const QByteArray& start) { return hasMagic(start, 4, {"ftyphe", "ftypmif", "ftypmsf"}); },
        .checkHeader = checkHeifHeader,
        .isForPhotos = true,
    };
}

} // namespace sfumato
