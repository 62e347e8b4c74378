#pragma once

#include "gl/texture_pool.h"

namespace sfumato::gl {

/// Fills textures by way of a pixel buffer. Given plain memory, a driver rearranges the pixels on one core, which takes
/// several times as long as the transfer.
class Uploader {
public:
    /// `pixels` are in the layout and type of `format`, with `pixelBytes` each, in rows `rowBytes` apart.
    struct Rows {
        const void* pixels;
        TextureFormat format;
        std::ptrdiff_t pixelBytes;
        std::ptrdiff_t rowBytes;
    };

    void upload(const Rows& rows, const Texture& texture, const QRect& area);
    void upload(const float* values, const Texture& texture, QSize size);

private:
    Buffer m_buffer;
};

} // namespace sfumato::gl
