#pragma once

#include "core/color_space.h"
#include "core/progressive_image.h"

namespace sfumato {

/// An oriented source: pixels that never change, and what their values mean. Cheap to copy and safe to share.
struct Picture {
    std::shared_ptr<const ProgressiveImage> pixels;
    ColorSpace space;

    static Picture finished(const Image& image, ColorSpace space = {})
    {
        return {std::make_shared<const ProgressiveImage>(image, image.height()), std::move(space)};
    }
    [[nodiscard]] QSize size() const { return pixels->image().size(); }
    [[nodiscard]] PixelFormat format() const { return pixels->image().format(); }
};

} // namespace sfumato
