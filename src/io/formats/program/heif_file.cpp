#include "io/formats/program/heif_file.h"

#include "core/error.h"
#include "core/limits.h"
#include "io/codecs/readers.h"
#include "io/formats/heif/heif_boxes.h"

namespace sfumato {
namespace {

bool hasNarrowRange(const HeifImage& image)
{
    heif_color_profile_nclx* stated = nullptr;
    heif_image_get_nclx_color_profile(image.get(), &stated);
    const Owned<heif_color_profile_nclx, heif_nclx_color_profile_free> points(stated);
    return points && !points->full_range_flag;
}

} // namespace

void requireHeif(const heif_error& result)
{
    if (result.code != heif_error_Ok)
        throw Error(damageMessage(result.message));
}

HeifFile::HeifFile(const QByteArray& bytes) : m_bytes(withSingleReferences(bytes))
{
    heif_context_set_maximum_image_size_limit(m_context.get(), maxSide + 1);
    requireHeif(
        heif_context_read_from_memory_without_copy(m_context.get(), m_bytes.constData(), m_bytes.size(), nullptr));
    heif_image_handle* handle = nullptr;
    requireHeif(heif_context_get_primary_image_handle(m_context.get(), &handle));
    m_primary.reset(handle);
}

HeifImage decodeHeifImage(const heif_image_handle* handle, bool turnsAndCrops)
{
    checkPictureSize(heif_image_handle_get_ispe_width(handle), heif_image_handle_get_ispe_height(handle));
    const Owned<heif_decoding_options, heif_decoding_options_free> options(heif_decoding_options_alloc());
    options->ignore_transformations = turnsAndCrops ? 0 : 1;
    heif_image* decoded = nullptr;
    requireHeif(heif_decode_image(handle, &decoded, heif_colorspace_undefined, heif_chroma_undefined, options.get()));
    // Later versions of libheif leave luma and chroma as they are, unless asked.
    if (HeifImage image(decoded); !heif_image_has_channel(decoded, heif_channel_Cb))
        return image;
    requireHeif(heif_decode_image(handle, &decoded, heif_colorspace_RGB, heif_chroma_444, options.get()));
    return HeifImage(decoded);
}

HeifPlane::HeifPlane(const HeifImage& image, heif_channel channel, int top)
{
    const bool isGrey = channel != heif_channel_Alpha && heif_image_has_channel(image.get(), heif_channel_Y);
    const heif_channel stored = isGrey ? heif_channel_Y : channel;
    m_rows = heif_image_get_plane_readonly(image.get(), stored, &m_stride);
    const int bits = m_rows ? heif_image_get_bits_per_pixel_range(image.get(), stored) : 0;
    if (bits < 8 || bits > 16)
        throw Error(damageMessage({}));
    m_size = {heif_image_get_width(image.get(), stored), heif_image_get_height(image.get(), stored)};
    m_isDeep = bits > 8;

    // libheif widens the range only on the way to RGB.
    const bool isNarrow = isGrey && hasNarrowRange(image);
    const int black = isNarrow ? 16 << (bits - 8) : 0;
    const int white = isNarrow ? 235 << (bits - 8) : (1 << bits) - 1;
    for (int level = 0; level < (m_isDeep ? 65'536 : 256); ++level)
        m_levels.push_back(qRound(std::clamp(1.0 * (level - black) / (white - black), 0.0, 1.0) * top));
}

} // namespace sfumato
