#pragma once

#include "mask/shape_type.h"

namespace sfumato {

// For shapes that hold finds.

/// The rectangle or ellipse that covers a find, with the shape's feather.
Shape patchOf(const Shape& shape, const Find& find);

// `find` may be one of the shape's own, or one that it has in some frame.
bool isSpared(const Shape& shape, const Find& find);
Shape withFindSpared(Shape shape, const Find& find, bool spared);

/// `mask` with the smallest find that `shown` has at `position` switched off or on again; nothing if there is none.
/// `shown` is the mask as it is in some frame, or itself.
std::optional<Mask> withFindToggled(Mask mask, const Mask& shown, QPointF position);

/// Whether it deserves a look more than the others.
bool isDoubtful(const Find& find);
/// As "E-mail address" or "Face 3", for each.
QStringList findTitles(const QList<Find>& finds);

struct FindCount {
    int all = 0;
    int doubtful = 0;
};
FindCount countFinds(const QList<Shape>& shapes);

/// Covers the patches of the finds that are not spared.
std::unique_ptr<ShapeRaster> findsRaster(const Shape& shape, const RasterGrid& grid);

} // namespace sfumato
