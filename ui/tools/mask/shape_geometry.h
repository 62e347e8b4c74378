#pragma once

#include "model/mask.h"

#include <QPainterPath>
#include <QTransform>

namespace sfumato {

/// A rectangle that is turned clockwise about its centre.
struct ShapeBox {
    QRectF rect;
    double angle = 0;

    /// From where `rect` lies to where the turned box does.
    [[nodiscard]] QTransform turn() const;
};

/// The box of a rectangle or an ellipse, or the bounds of what was drawn with a lasso or brush.
std::optional<ShapeBox> boxOf(const Shape& shape);
/// Fits a shape that has a box into another.
Shape withBox(Shape shape, const ShapeBox& box);

QLineF gradientLine(const Shape& gradient);
Shape withGradientLine(const Shape& gradient, const QLineF& line);
/// From a band's own coordinates, in which it runs along the x axis, to the source's.
QTransform bandPlacement(const Shape& band);

/// Sets a number, rounded to a hundredth and kept within its range.
Shape withNumber(Shape shape, const QString& name, double number);

/// Shapes that are stretched over the whole picture stay where they are.
Shape movedBy(const Shape& shape, QPointF distance);

/// The shape's edge, `margin` further out; empty where it has none that could be drawn. Endless lines are cut off
/// somewhere outside `visible`.
QPainterPath edgeOf(const Shape& shape, double margin, const QRectF& visible);

/// Whether a press at `position`, give or take `slack`, picks the shape.
bool picks(const Shape& shape, QPointF position, double slack);

/// A shape of this kind that suits a picture of which `area` shows. Its strip or ramp lies at `angle`.
Shape shapeToSuit(ShapeKind kind, const QRect& area, double angle);

} // namespace sfumato
