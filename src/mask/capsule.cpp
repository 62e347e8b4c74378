#include "mask/capsule.h"

#include <cmath>

namespace sfumato {

bool Capsule::covers(const QRectF& centers) const
{
    const double solid = std::min(from.solid, to.solid) - 1;
    const QPointF offset = centers.center() - to.position;
    const QPointF farthest(std::abs(offset.x()) + centers.width() / 2, std::abs(offset.y()) + centers.height() / 2);
    return solid > 0 && QPointF::dotProduct(farthest, farthest) < solid * solid;
}

void Capsule::raise(const MaskBlock& block, const RasterGrid& grid) const
{
    const double reach = std::max(from.reach, to.reach);
    const QRectF bounds = QRectF(from.position, to.position).normalized().adjusted(-reach, -reach, reach, reach);
    const QSizeF pixel = grid.pixel;
    const QRectF pixels(bounds.x() / pixel.width(), bounds.y() / pixel.height(), bounds.width() / pixel.width(),
                        bounds.height() / pixel.height());
    const QRect area = pixels.toAlignedRect() & block.area;
    if (area.isEmpty())
        return;

    const auto lineX = float(to.position.x() - from.position.x());
    const auto lineY = float(to.position.y() - from.position.y());
    const float perLength = 1 / std::max(lineX * lineX + lineY * lineY, 1e-12F);
    const auto firstReach = float(from.reach);
    const auto reachChange = float(to.reach - from.reach);
    const auto firstEdge = float(from.reach - from.solid);
    const auto edgeChange = float(to.reach - to.solid) - firstEdge;
    const auto step = float(pixel.width());
    const int left = area.left();
    block.part(area).eachRow([&](int y, float* __restrict row, int count) {
        const QPointF start = grid.center(0, y) - from.position;
        const auto startX = float(start.x());
        const auto offsetY = float(start.y());
        for (int i = 0; i < count; ++i) {
            const float offsetX = startX + float(left + i) * step;
            const float along = clampToUnit((offsetX * lineX + offsetY * lineY) * perLength);
            const float dx = offsetX - along * lineX;
            const float dy = offsetY - along * lineY;
            const float inside = firstReach + along * reachChange - std::sqrt(dx * dx + dy * dy);
            row[i] = std::max(float(row[i]), inside / (firstEdge + along * edgeChange));
        }
    });
}

} // namespace sfumato
