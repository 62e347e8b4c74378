#include "ui/tools/mask/shape_handles.h"

#include "ui/tools/handles.h"
#include "ui/tools/mask/shape_geometry.h"

namespace sfumato {
namespace {

using HandleRole = ShapeHandle::Role;
/// In the canvas's pixels: how far handles for turning and feathering keep from the edge.
constexpr double handleGap = 22;

QPointF onWholePixels(QPointF position)
{
    return settled(position).toPoint();
}

/// Clockwise from pointing right, less `offset`, between -180 and 180.
double angleBetween(QPointF from, QPointF to, double offset, bool constrained)
{
    const double angle = std::remainder(-QLineF(from, to).angle() - offset, 360);
    return constrained ? std::round(angle / 15) * 15 : std::round(angle * 10) / 10;
}

/// Never `from` itself, since a gradient needs two points.
QPointF lineEnd(QPointF from, QPointF to, bool constrained)
{
    if (constrained)
        to = from + QLineF::fromPolar(QLineF(from, to).length(), -angleBetween(from, to, 0, true)).p2();
    return onWholePixels(to) == from ? from + QPointF(0, 1) : onWholePixels(to);
}

QPointF directionIn(const QTransform& placement, QPointF direction)
{
    return placement.map(direction) - placement.map(QPointF());
}

QList<ShapeHandle> boxHandles(const Shape& shape, const ShapeBox& box, double unit)
{
    const QTransform turn = box.turn();
    const QRectF rect = box.rect;
    QList<ShapeHandle> handles;
    for (const QPoint side : rectSides) {
        const double room = side.x() == 0 ? rect.width() : side.y() == 0 ? rect.height() : qInf();
        if (room < 3 * handleReach * unit)
            continue;
        const auto resize = [=](QPointF to, bool constrained) {
            const auto ratio = constrained ? std::optional(rect.width() / rect.height()) : std::nullopt;
            QRectF resized = withSideAt(rect, side, onWholePixels(turn.inverted().map(to)), ratio);
            resized.moveCenter(turn.map(resized.center()));
            return withBox(shape, {resized, box.angle});
        };
        handles.append({HandleRole::Resize, turn.map(pointAtSide(rect, side)), directionIn(turn, side), resize});
    }
    const double gap = handleGap * unit;
    handles.append({HandleRole::Rotate,
                    turn.map(QPointF(rect.center().x(), rect.top() - gap)),
                    {},
                    [=](QPointF to, bool constrained) {
                        return withBox(shape, {rect, angleBetween(rect.center(), to, -90, constrained)});
                    }});
    const double unfeathered = rect.right() + gap;
    handles.append({HandleRole::Feather,
                    turn.map(QPointF(unfeathered + shape.arguments.number("feather"), rect.center().y())),
                    directionIn(turn, {1, 0}), [=](QPointF to, bool) {
                        return withNumber(shape, "feather", std::round(turn.inverted().map(to).x() - unfeathered));
                    }});
    return handles;
}

ShapeHandle moveHandle(const Shape& shape, QPointF position)
{
    return {
        HandleRole::Move, position, {}, [=](QPointF to, bool) { return movedBy(shape, onWholePixels(to - position)); }};
}

QList<ShapeHandle> bandHandles(const Shape& band, double unit)
{
    const QTransform placement = bandPlacement(band);
    const QPointF center = placement.map(QPointF());
    const QPointF across = directionIn(placement, {0, 1});
    const double half = band.arguments.number("width") / 2;
    const double gap = handleGap * unit;
    QList<ShapeHandle> handles{moveHandle(band, center)};
    for (const double side : {-1.0, 1.0}) {
        const auto distance = [=](QPointF to) { return side * placement.inverted().map(to).y(); };
        // Set apart along the band, so that no handle hides another when the width or the feather is 0.
        handles.append({HandleRole::Resize, placement.map(QPointF(-gap, side * half)), across,
                        [=](QPointF to, bool) { return withNumber(band, "width", 2 * std::round(distance(to))); }});
        handles.append(
            {HandleRole::Feather, placement.map(QPointF(gap, side * (half + band.arguments.number("feather")))), across,
             [=](QPointF to, bool) { return withNumber(band, "feather", std::round(distance(to) - half)); }});
    }
    handles.append({HandleRole::Rotate, placement.map(QPointF(6 * gap, 0)), {}, [=](QPointF to, bool constrained) {
                        return withNumber(band, "angle", angleBetween(center, to, 0, constrained));
                    }});
    return handles;
}

QList<ShapeHandle> gradientHandles(const Shape& gradient)
{
    const QLineF line = gradientLine(gradient);
    const QPointF along = line.p2() - line.p1();
    return {{HandleRole::Resize, line.p1(), along,
             [=](QPointF to, bool constrained) {
                 return withGradientLine(gradient, {lineEnd(line.p2(), to, constrained), line.p2()});
             }},
            {HandleRole::Resize, line.p2(), along,
             [=](QPointF to, bool constrained) {
                 return withGradientLine(gradient, {line.p1(), lineEnd(line.p1(), to, constrained)});
             }},
            moveHandle(gradient, line.center())};
}

} // namespace

QList<ShapeHandle> handlesOf(const Shape& shape, double unit)
{
    if (shape.kind == ShapeKind::Band)
        return bandHandles(shape, unit);
    if (shape.kind == ShapeKind::Gradient)
        return gradientHandles(shape);
    const std::optional<ShapeBox> box = boxOf(shape);
    return box ? boxHandles(shape, *box, unit) : QList<ShapeHandle>();
}

ShapeDrag drawingDrag(ShapeKind kind, QPointF start)
{
    const QPointF from = onWholePixels(start);
    Shape shape = Shape::of(kind);
    switch (kind) {
    case ShapeKind::Gradient:
        return [=](QPointF to, bool constrained) {
            return withGradientLine(shape, {from, lineEnd(from, to, constrained)});
        };
    case ShapeKind::Band:
        return [=](QPointF to, bool constrained) {
            const QPointF end = onWholePixels(to);
            const double third = std::round(QLineF(from, end).length() / 3);
            const double angle = std::remainder(angleBetween(from, end, 90, constrained), 180) + 0.0;
            return movedBy(
                withNumber(withNumber(withNumber(shape, "angle", angle), "width", 2 * third), "feather", 2 * third),
                from);
        };
    case ShapeKind::Lasso:
        // The last point follows the pointer until it is far enough from the one before to stay.
        shape.outline = QPolygonF(3, settled(start));
        return [shape](QPointF to, bool) mutable {
            QPolygonF& outline = shape.outline;
            if (outline.last() == settled(to) || QLineF(outline.last(), outline[outline.size() - 2]).length() < 2)
                outline.removeLast();
            outline << settled(to);
            return shape;
        };
    default:
        return [=](QPointF to, bool constrained) {
            return withBox(shape, {withSideAt({from, from}, {1, 1}, onWholePixels(to),
                                              constrained ? std::optional(1.0) : std::nullopt)});
        };
    }
}

QPointF settled(QPointF position)
{
    const auto round = [](double value) {
        return std::round(std::clamp(value, -maxCoordinate, maxCoordinate) * 8) / 8 + 0.0;
    };
    return {round(position.x()), round(position.y())};
}

} // namespace sfumato
