#pragma once

#include "core/picture.h"
#include "recipe/geometry.h"
#include "recipe/recipe.h"
#include "render/device_frame.h"

#include <QTransform>

namespace sfumato {

/// The whole result at full size. It has alpha only if it can be transparent, and is grey only if it cannot have
/// colour, so a grey source can give RGB (with the source's curve and sRGB primaries). Colour under zero alpha is 0.
struct ImageRequest {
    Picture picture;
    Recipe recipe;
    int depth = 8; ///< 32 gives linear light, with nothing clipped.
    bool dither = false;
    bool toSrgb = false; ///< Tone-maps PQ and HLG. Otherwise the result is in the picture's own colour space.
    std::optional<QColor> background; ///< Flattens transparency onto this colour.
};

/// Part of the result, scaled down for a screen, as 8-bit sRGB with straight alpha in four channels.
struct ViewRequest {
    Picture picture;
    Recipe recipe;
    /// Of the whole result: at most outputSize(), with areas averaged in linear light, or a multiple of it, with pixels
    /// repeated. Marks are drawn at this size.
    QSize scaledSize;
    QRect region; ///< Within `scaledSize`.
    /// Runs the filters on a scaled-down source, at a cost that follows the region and not the picture. Close to the
    /// result, where a view that is not a draft is the result itself. At full size the two are the same.
    bool draft = false;
    bool mayStayOnDevice = false; ///< For whoever takes ViewPixels.

    [[nodiscard]] bool isMagnified() const { return scaledSize.width() > outputSize(picture.size(), recipe).width(); }
    [[nodiscard]] bool isReduced() const { return scaledSize != outputSize(picture.size(), recipe) && !isMagnified(); }
};

/// A view that has stayed on the graphics card if it could.
struct ViewPixels {
    Image inMemory; ///< Null exactly if `onDevice` is not.
    std::shared_ptr<const DeviceFrame> onDevice;
    QTransform toRegion; ///< From these pixels to the request's region: on the device they are not turned or flipped.
    bool isOpaque = false;

    [[nodiscard]] QSize size() const { return onDevice ? onDevice->size : inMemory.size(); }
    [[nodiscard]] bool isSameAs(const ViewPixels& other) const
    {
        return onDevice == other.onDevice && inMemory.row(0) == other.inMemory.row(0);
    }
};

/// Receives the result as soon as its size and format are known; its rows then arrive from the top.
using ResultListener = std::function<void(const std::shared_ptr<const ProgressiveImage>&)>;

} // namespace sfumato
