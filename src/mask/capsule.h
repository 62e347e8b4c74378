#pragma once

#include "mask/shape_raster.h"

namespace sfumato {

/// Unlike QRectF::intersects, this works for rectangles without width or height.
inline bool liesWithin(double distance, const QRectF& first, const QRectF& second)
{
    return first.left() - second.right() <= distance && second.left() - first.right() <= distance &&
           first.top() - second.bottom() <= distance && second.top() - first.bottom() <= distance;
}

/// What a round, soft tip paints as it moves along a straight line.
struct Capsule {
    struct Tip {
        QPointF position;
        double solid; ///< The value is 1 up to this distance, which may be negative.
        double reach; ///< The value is 0 from this distance, which is larger.
    };
    Tip from;
    Tip to;

    /// False only if nothing is painted in `centers`.
    [[nodiscard]] bool mayTouch(const QRectF& centers) const
    {
        return liesWithin(std::max(from.reach, to.reach), QRectF(from.position, to.position).normalized(), centers);
    }
    /// True only if all of `centers` is painted fully.
    [[nodiscard]] bool covers(const QRectF& centers) const;

    /// Raises each value to how far the pixel lies inside the soft edge, which softEdge() turns into coverage.
    void raise(const MaskBlock& block, const RasterGrid& grid) const;
};

} // namespace sfumato
