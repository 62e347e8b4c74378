#include "io/codecs/depth_map.h"

namespace sfumato {

vips::VImage unitValues(const vips::VImage& stored)
{
    return stored[0] / (stored.format() == VIPS_FORMAT_USHORT ? 65'535 : 255);
}

StoredImage depthMapFrom(const vips::VImage& distances)
{
    const vips::VImage deep = distances.linear(65'535, 0.5).cast(VIPS_FORMAT_USHORT);
    StoredImage map{deep.copy(vips::VImage::option()->set("interpretation", VIPS_INTERPRETATION_GREY16))};
    for (const char* field : {VIPS_META_ICC_NAME, VIPS_META_ORIENTATION})
        map.pixels.remove(field);
    return map;
}

} // namespace sfumato
