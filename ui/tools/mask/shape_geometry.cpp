#include "ui/tools/mask/shape_geometry.h"

#include "model/checks.h"

namespace sfumato {
namespace {

QPointF withinLimits(QPointF point)
{
    const auto limited = [](double value) {
        return std::round(std::clamp(value, -maxCoordinate, maxCoordinate) * 100) / 100;
    };
    return {limited(point.x()), limited(point.y())};
}

Shape withPoint(const Shape& shape, const QString& xName, const QString& yName, QPointF point)
{
    return withNumber(withNumber(shape, xName, point.x()), yName, point.y());
}

/// For shapes that are made of points.
Shape mapped(Shape shape, const QTransform& transform)
{
    for (QPointF& point : shape.outline)
        point = withinLimits(transform.map(point));
    StrokeList strokes;
    for (const StrokeList::Entry* entry : shape.strokes.entries()) {
        Stroke stroke = entry->stroke;
        stroke.size = std::clamp(stroke.size * std::sqrt(std::abs(transform.determinant())), 1.0, maxCoordinate);
        for (StrokePoint& point : stroke.points)
            point.position = withinLimits(transform.map(point.position));
        strokes = strokes.with(stroke);
    }
    shape.strokes = strokes;
    return shape;
}

/// Two lines along the x axis of `placement`, at the given distances from it.
QPainterPath parallels(const QTransform& placement, double first, double second, const QRectF& visible)
{
    const QRectF span = placement.inverted().mapRect(visible);
    QPainterPath path;
    for (const double y : {first, second}) {
        path.moveTo(span.left(), y);
        path.lineTo(span.right(), y);
    }
    return placement.map(path);
}

QTransform gradientPlacement(const QLineF& line)
{
    return QTransform::fromTranslate(line.x1(), line.y1()).rotate(-line.angle() - 90);
}

} // namespace

QTransform ShapeBox::turn() const
{
    const QPointF center = rect.center();
    return QTransform::fromTranslate(center.x(), center.y()).rotate(angle).translate(-center.x(), -center.y());
}

std::optional<ShapeBox> boxOf(const Shape& shape)
{
    const Arguments& values = shape.arguments;
    if (shape.kind == ShapeKind::Rect || shape.kind == ShapeKind::Ellipse)
        return ShapeBox{{values.number("x"), values.number("y"), values.number("width"), values.number("height")},
                        values.number("angle")};
    if (shape.type().hasPicture)
        return {};
    QRectF bounds = shape.outline.boundingRect();
    for (const StrokeList::Entry* entry : shape.strokes.entries())
        bounds |= entry->bounds;
    return bounds.isEmpty() ? std::nullopt : std::optional(ShapeBox{bounds});
}

Shape withBox(Shape shape, const ShapeBox& box)
{
    const QRectF& to = box.rect;
    if (shape.type().isDrawn()) {
        const QRectF from = boxOf(shape).value_or(box).rect;
        return mapped(shape, QTransform::fromTranslate(to.x(), to.y())
                                     .scale(to.width() / from.width(), to.height() / from.height())
                                     .translate(-from.x(), -from.y()) *
                                 box.turn());
    }
    shape = withPoint(withPoint(shape, "x", "y", to.topLeft()), "width", "height", {to.width(), to.height()});
    return withNumber(shape, "angle", box.angle);
}

QLineF gradientLine(const Shape& gradient)
{
    const Arguments& values = gradient.arguments;
    return {values.number("x1"), values.number("y1"), values.number("x2"), values.number("y2")};
}

Shape withGradientLine(const Shape& gradient, const QLineF& line)
{
    return withPoint(withPoint(gradient, "x1", "y1", line.p1()), "x2", "y2", line.p2());
}

QTransform bandPlacement(const Shape& band)
{
    const Arguments& values = band.arguments;
    return QTransform::fromTranslate(values.number("x"), values.number("y")).rotate(values.number("angle"));
}

Shape withNumber(Shape shape, const QString& name, double number)
{
    const Parameter& row = parameterNamed(shape.type().parameters, name, shape.type().name);
    shape.arguments.set(name, std::clamp(std::round(number * 100) / 100 + 0.0, row.minimum, row.maximum));
    return shape;
}

Shape movedBy(const Shape& shape, QPointF distance)
{
    if (shape.type().hasPicture)
        return shape;
    if (shape.type().isDrawn())
        return mapped(shape, QTransform::fromTranslate(distance.x(), distance.y()));
    if (shape.kind == ShapeKind::Gradient)
        return withGradientLine(shape, gradientLine(shape).translated(distance));
    return withPoint(shape, "x", "y", QPointF(shape.arguments.number("x"), shape.arguments.number("y")) + distance);
}

QPainterPath edgeOf(const Shape& shape, double margin, const QRectF& visible)
{
    if (shape.kind == ShapeKind::Band) {
        const double half = shape.arguments.number("width") / 2 + margin;
        return parallels(bandPlacement(shape), -half, half, visible);
    }
    if (shape.kind == ShapeKind::Gradient) {
        const QLineF line = gradientLine(shape);
        return parallels(gradientPlacement(line), -margin / 2, line.length() + margin / 2, visible);
    }
    QPainterPath path;
    if (shape.kind == ShapeKind::Lasso && margin == 0) {
        path.addPolygon(shape.outline);
        path.closeSubpath();
        path.setFillRule(Qt::WindingFill);
    }
    const std::optional<ShapeBox> box = shape.type().isDrawn() ? std::nullopt : boxOf(shape);
    if (!box)
        return path;
    const QRectF grown = box->rect.adjusted(-margin, -margin, margin, margin);
    shape.kind == ShapeKind::Ellipse ? path.addEllipse(grown) : path.addRoundedRect(grown, margin, margin);
    return box->turn().map(path);
}

bool picks(const Shape& shape, QPointF position, double slack)
{
    if (shape.kind == ShapeKind::Band)
        return std::abs(bandPlacement(shape).inverted().map(position).y()) <
               shape.arguments.number("width") / 2 + slack;
    if (shape.kind == ShapeKind::Gradient) {
        const QLineF line = gradientLine(shape);
        const QRectF nearLine(-slack, 0, 2 * slack, line.length());
        return nearLine.contains(gradientPlacement(line).inverted().map(position));
    }
    if (shape.kind == ShapeKind::Brush)
        return std::ranges::any_of(shape.strokes.entries(),
                                   [&](const auto* entry) { return entry->bounds.contains(position); });
    return edgeOf(shape, 0, {}).contains(position);
}

Shape shapeToSuit(ShapeKind kind, const QRect& area, double angle)
{
    const QPointF center = QRectF(area).center().toPoint();
    const QTransform placement = QTransform::fromTranslate(center.x(), center.y()).rotate(angle);
    const double height = placement.inverted().mapRect(QRectF(area)).height();
    const auto share = [](double length, double part) { return std::ceil(length * part); };
    const Shape shape = Shape::of(kind);
    if (kind == ShapeKind::Gradient)
        return withGradientLine(shape, placement.map(QLineF(0, share(height, 0.2), 0, -share(height, 0.3))));
    if (kind == ShapeKind::Band)
        return movedBy(
            Shape::of(kind, {{"angle", angle}, {"width", share(height, 0.14)}, {"feather", share(height, 0.28)}}),
            center);
    const QPointF half(share(area.width(), 0.2), share(area.height(), 0.2));
    return withBox(shape, {{center - half, center + half}});
}

} // namespace sfumato
