#pragma once

#include "mask/shape_type.h"
#include "read/text_page.h"

namespace sfumato {

// For shapes that hold finds.

/// The rectangle or ellipse that covers a find, with the shape's feather.
Shape patchOf(const Shape& shape, const Find& find);

inline bool isSpared(const Shape& shape, const Find& find)
{
    return shape.spared.contains(find.box);
}
Shape withFindSpared(Shape shape, const Find& find, bool spared);

/// The mask with the smallest find at `position` switched off or on again; nothing if there is none.
std::optional<Mask> withFindToggled(Mask mask, QPointF position);

/// Whether it deserves a look more than the others.
bool isDoubtful(const Find& find);
/// As "E-mail address" or "Face 3", for each.
QStringList findTitles(const QList<Find>& finds);

struct FindCount {
    int all = 0;
    int doubtful = 0;
};
FindCount countFinds(const QList<Shape>& shapes);

// What their types are built from.

/// Covers the patches of the finds that are not spared.
std::unique_ptr<ShapeRaster> findsRaster(const Shape& shape, const RasterGrid& grid);
Shape rectPatch(const Shape& shape, const Find& find);
QList<Find> asFinds(const std::vector<TextFind>& finds);
QList<Find> codeFinds(Survey& survey, const Progress& progress);

} // namespace sfumato
