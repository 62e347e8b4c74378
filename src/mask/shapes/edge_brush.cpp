#include "core/hash.h"
#include "core/text.h"
#include "detect/subject/edge_stroke.h"
#include "detect/survey.h"
#include "mask/mask_raster.h"
#include "mask/picture_raster.h"
#include "mask/stroke_search.h"

namespace sfumato {
namespace {

EdgeStroke edgeStrokeOf(const StrokeList::Entry& entry, QSize source)
{
    const QSize size = matteSizeFor(source);
    const QSizeF scale = scaleBetween(source, size);
    const QRect area = QTransform::fromScale(scale.width(), scale.height()).mapRect(entry.bounds).toAlignedRect() &
                       QRect(QPoint(), size);
    Stroke plain = entry.stroke;
    plain.erases = false;
    Shape brush = Shape::of("brush");
    brush.strokes = brush.strokes.with(plain);
    std::vector<float> paint(std::size_t(area.width()) * area.height());
    rasterize({{brush}}, source, scale)->draw(area, paint.data(), area.width());
    return {plain.line(), area, paint, entry.stroke.erases};
}

ShapeAnswer searchEdgeBrush(const Shape& brush, Survey& survey, const Progress& progress)
{
    const Image picture = survey.image(progress);
    const std::optional<std::size_t> taken = strokesTakenIn(brush);
    Image matte = taken ? brush.picture.pixels() : Image();
    const std::vector<const StrokeList::Entry*> strokes = brush.strokes.entries();
    for (const StrokeList::Entry* entry : std::span(strokes).subspan(taken.value_or(0)))
        matte = paintWithinEdges(picture, matte, edgeStrokeOf(*entry, picture.size()), progress);
    return {pictureOfMatte(matte)};
}

} // namespace

ShapeType edgeBrushShape()
{
    return {
        .name = "edge-brush",
        .title = Text::tr("Brush within edges"),
        .summary = Text::tr("Where painted, as far as the picture's edges let the paint run"),
        .hasPicture = true,
        .hasStrokes = true,
        .raster = pictureRaster,
        .search = {.activity = Text::tr("Following the edges"),
                   .question = [](const Shape& brush) { return hashOf(brush.strokes.key()); },
                   .answer = searchEdgeBrush,
                   .needsDrawing = [](const Shape&) { return true; }},
    };
}

} // namespace sfumato
