#include "io/codecs/depth_map.h"
#include "io/formats/program/heif.h"

#include "io/formats/heif/heif_items.h"
#include "io/formats/program/heif_file.h"

namespace sfumato {
namespace {

vips::VImage greyOf(const HeifHandle& handle)
{
    const HeifImage image = decodeHeifImage(handle.get(), true);
    const HeifPlane plane(image, heif_channel_G, 65'535);
    const vips::VImage grey = newVipsImage(plane.size(), 1, VIPS_FORMAT_USHORT);
    for (int y = 0; y < grey.height(); ++y) {
        auto* row = reinterpret_cast<quint16*>(VIPS_IMAGE_ADDR(grey.get_image(), 0, y));
        for (int x = 0; x < plane.size().width(); ++x)
            row[x] = plane.at(x, y);
    }
    return unitValues(grey);
}

} // namespace

std::optional<StoredImage> readHeifDepthMap(const QByteArray& bytes)
{
    if (!HeifItems(bytes).extras().contains(Extra::DepthMap))
        return {};
    const HeifFile file(bytes);
    heif_item_id id = 0;
    if (heif_image_handle_get_list_of_depth_image_IDs(file.primary(), &id, 1) == 0)
        return {};
    heif_image_handle* handle = nullptr;
    requireHeif(heif_image_handle_get_depth_image_handle(file.primary(), id, &handle));
    const HeifHandle map(handle);

    const heif_depth_representation_info* stated = nullptr;
    heif_image_handle_get_depth_image_representation_info(map.get(), id, &stated);
    const Owned<const heif_depth_representation_info, heif_depth_representation_info_free> meaning(stated);
    const bool isDisparity = !meaning || meaning->depth_representation_type != heif_depth_representation_type_uniform_Z;
    return depthMapFrom(isDisparity ? 1 - greyOf(map) : greyOf(map));
}

} // namespace sfumato
