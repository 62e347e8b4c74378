#include "detect/subject/stroke.h"
#include <span>

#include "detect/subject/stages.h"

#include <QPainter>

namespace sfumato::finding {
namespace {

/// The pixels that the brush covers in a view of `area` of the picture. It is never thinner than two of them.
Plane brushed(const SubjectHint& hint, const QRectF& area, QSize size)
{
    const double scale = size.width() / area.width();
    const QPolygonF points =
        QTransform::fromScale(scale, size.height() / area.height()).translate(-area.x(), -area.y()).map(hint.points);
    QImage canvas(size, QImage::Format_Grayscale8);
    canvas.fill(0);
    QPainter painter(&canvas);
    painter.setPen(QPen(Qt::white, std::max(hint.size * scale, 2.0), Qt::SolidLine, Qt::RoundCap, Qt::RoundJoin));
    painter.drawPoint(points.front());
    painter.drawPolyline(points);
    painter.end();
    Plane covered(size.width(), size.height());
    for (int y = 0; y < size.height(); ++y)
        covered.col(y) = where(Eigen::ArrayX<quint8>::Map(canvas.constScanLine(y), size.width()) > 0);
    return covered;
}

/// What the hints that say the opposite of `hint` cover.
Plane brushedAgainst(const SubjectHint& hint, std::span<const SubjectHint> others, const QRectF& area, QSize size)
{
    Plane covered = Plane::Zero(size.width(), size.height());
    for (const SubjectHint& other : others) {
        const double margin = std::max(other.size, 1.0);
        if (other.background != hint.background && !other.points.empty() &&
            other.points.boundingRect().adjusted(-margin, -margin, margin, margin).intersects(area))
            covered = covered.max(brushed(other, area, size));
    }
    return covered;
}

/// Takes the top and the sides for background. Subjects often stand on the bottom edge.
Plane withBorderSeeded(Plane seeds)
{
    const auto mark = [](auto line) {
        if (line.maxCoeff() <= 0)
            line = -1;
    };
    mark(seeds.col(0));
    mark(seeds.row(0));
    mark(seeds.row(seeds.rows() - 1));
    return seeds;
}

/// How far from the brush a stroke may act, in the picture's pixels: the larger the gesture, the further.
double strokeReach(const SubjectHint& hint, QSize picture)
{
    const QSizeF extent = hint.points.boundingRect().size();
    const double side = std::max(picture.width(), picture.height());
    return std::clamp(std::max(2.5 * hint.size, std::hypot(extent.width(), extent.height()) / 2), side / 25, side / 6);
}

/// What is already on the stroke's side stays, and so does all that is out of reach.
Plane correctionSeeds(const Plane& stroke, const Plane& won, const Plane& distance, float reach)
{
    // A subject that is wholly within reach is trimmed rather than lost, unless it is a mere speck.
    const float farthest = (distance * (1 - won)).maxCoeff();
    if (farthest > reach / 2)
        reach = std::min(reach, 0.8F * farthest);
    const Plane own = stroke.max(won);
    return own - (1 - own) * where(distance > reach);
}

} // namespace

Plane takenByStroke(const Image& picture, const Plane& matte, const SubjectHint& hint,
                    std::span<const SubjectHint> earlier, const std::stop_token& stop)
{
    constexpr int outlineSide = 512;
    Plane taken = Plane::Zero(matte.rows(), matte.cols());
    if (hint.points.empty() || picture.isNull())
        return taken;

    // The work is done in a window around the stroke, so that a small one is solved in fine detail.
    const bool isFirst = !hint.background && matte.maxCoeff() < 0.5F;
    const QTransform toMatte =
        QTransform::fromScale(double(matte.rows()) / picture.width(), double(matte.cols()) / picture.height());
    const double reach = strokeReach(hint, picture.size());
    const double border = std::max(hint.size, 0.0) / 2 + 1.3 * reach;
    const QRectF around =
        isFirst ? picture.rect() : hint.points.boundingRect().adjusted(-border, -border, border, border);
    const QRect window = toMatte.mapRect(around & picture.rect()).toAlignedRect() & QRect({}, sizeOf(matte));
    if (window.isEmpty())
        return taken;
    const QRectF area = toMatte.inverted().mapRect(QRectF(window));
    const QSize size = withinSide(window.size(), outlineSide);
    const Plane stroke = brushed(hint, area, size);
    if (stroke.maxCoeff() == 0)
        return taken;

    const ColorPlanes fine = colorPlanes(picture, area, window.size(), stop);
    const ColorPlanes colors = shrunk(fine, size);
    const Plane present = shrunk(partOf(matte, window), size);
    const Plane won = hint.background ? where(present < 0.5F) : where(present >= 0.5F);
    const Plane distance = distanceFrom(stroke);
    const auto reachHere = float(reach * size.width() / area.width());
    const Plane given = isFirst ? withBorderSeeded(stroke) : correctionSeeds(stroke, won, distance, reachHere);
    const Plane held = brushedAgainst(hint, earlier, area, size) * where(given <= 0);
    const Plane seeds = given * (1 - held) - held;
    const Plane region = seeds.minCoeff() < 0 ? regionAtSeeds(colors, seeds, stop).max(won)
                                              : Plane(Plane::Ones(size.width(), size.height()));

    // Only what hangs together with the stroke changes, with enough room to close the seam beside it.
    const Plane gained = connectedPart(region * (1 - won), stroke).max(stroke);
    Plane room = ((7 - distanceFrom(gained)) / 3).max(0.0F).min(1.0F) * (1 - held);
    if (!isFirst)
        room *= where(distance < 1.1F * reachHere);
    const Plane edge = guidedEdge(won.max(gained), colors, fine);
    partOf(taken, window) = (edge * resized(room, window.size())).max(brushed(hint, area, window.size()));
    return taken;
}

} // namespace sfumato::finding
