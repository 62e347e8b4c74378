#pragma once

#include <QRect>

#include <cstddef>

namespace sfumato {

/// One channel that is drawn on the CPU for every back end, such as a mask. Immutable, and safe on any thread.
class Raster {
public:
    virtual ~Raster() = default;

    /// Writes the values of `area` in rows `stride` floats apart. A pixel's value does not depend on the area asked
    /// for. Areas may lie at negative coordinates, and come as thin strips of 8 rows as well as square tiles.
    virtual void draw(const QRect& area, float* values, std::ptrdiff_t stride) const = 0;

    /// Changes whenever a value in `area` does. The less it depends on edits elsewhere, the more a cache can keep.
    [[nodiscard]] virtual quint64 key(const QRect& area) const = 0;
};

} // namespace sfumato
