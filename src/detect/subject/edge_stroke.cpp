#include "detect/subject/edge_stroke.h"

#include "detect/subject/planes.h"

#include <QLineF>
#include <QTransform>

#include <queue>

namespace sfumato {
namespace finding {
namespace {

/// For each pixel, the largest difference from a starting pixel's colour that the best way from there has to cross.
Plane barriers(const ColorPlanes& colors, const QList<QPoint>& starts, float highest)
{
    struct Visit {
        float barrier;
        QPoint at;
        QPoint start;
        bool operator<(const Visit& other) const { return barrier > other.barrier; }
    };
    const QRect bounds(QPoint(), sizeOf(colors[0]));
    Plane best = Plane::Constant(bounds.width(), bounds.height(), highest);
    std::priority_queue<Visit> open;
    const auto offer = [&](QPoint at, QPoint start, float barrier) {
        if (!bounds.contains(at))
            return;
        for (const Plane& channel : colors)
            barrier = std::max(barrier, std::abs(channel(at.x(), at.y()) - channel(start.x(), start.y())));
        if (barrier < best(at.x(), at.y())) {
            best(at.x(), at.y()) = barrier;
            open.push({barrier, at, start});
        }
    };
    for (const QPoint start : starts)
        offer(start, start, 0);
    while (!open.empty()) {
        const Visit visit = open.top();
        open.pop();
        if (visit.barrier > best(visit.at.x(), visit.at.y()))
            continue;
        for (const QPoint step : {QPoint(1, 0), QPoint(-1, 0), QPoint(0, 1), QPoint(0, -1)})
            offer(visit.at + step, visit.start, visit.barrier);
    }
    return best;
}

QList<QPoint> pixelsAlong(const QPolygonF& line)
{
    QList<QPoint> pixels;
    for (qsizetype index = 0; index < line.size(); ++index) {
        const QLineF piece(line[std::max<qsizetype>(index - 1, 0)], line[index]);
        const int steps = std::min(int(piece.length()), 4 * longestMatteSide) + 1;
        for (int step = 1; step <= steps; ++step)
            pixels << (piece.pointAt(1.0 * step / steps) - QPointF(0.5, 0.5)).toPoint();
    }
    return pixels;
}

} // namespace
} // namespace finding

QSize matteSizeFor(QSize picture)
{
    return finding::withinSide(picture, finding::longestMatteSide);
}

Image paintWithinEdges(const Image& picture, const Image& matte, const EdgeStroke& stroke, const Progress& progress)
{
    using namespace finding;
    constexpr float sameColor = 0.07F;
    constexpr float otherColor = 0.16F;
    const QSize size = matteSizeFor(picture.size());
    Plane result = planeOfMatte(matte, size, progress.stop);
    if (stroke.area.isEmpty())
        return matteOfPlane(result);

    const QTransform toArea = QTransform::fromTranslate(-stroke.area.x(), -stroke.area.y())
                                  .scale(1.0 * size.width() / picture.width(), 1.0 * size.height() / picture.height());
    const QRectF shown = toArea.inverted().mapRect(QRectF(QPointF(), stroke.area.size()));
    const ColorPlanes colors = colorPlanes(picture, shown, stroke.area.size(), progress.stop);
    const Plane reached =
        1 - smoothStep(barriers(colors, pixelsAlong(toArea.map(stroke.line)), otherColor), sameColor, otherColor);
    const Plane paint = Plane::Map(stroke.paint.data(), stroke.area.width(), stroke.area.height()) * reached;
    auto part = partOf(result, stroke.area);
    part += paint * ((stroke.erases ? 0.0F : 1.0F) - part);
    return matteOfPlane(result);
}

} // namespace sfumato
