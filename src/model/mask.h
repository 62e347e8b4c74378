#pragma once

#include "filters/parameter.h"
#include "model/mask_picture.h"
#include "model/stroke.h"

#include <QPolygonF>
#include <QStringList>

namespace sfumato {

/// Positions and lengths of shapes stay within this many pixels of the origin.
constexpr double maxCoordinate = 1'000'000;

enum class ShapeKind { Rect, Ellipse, Gradient, Band, Image, Lasso, Brush, Subject };

/// All that the program knows about a kind of shape. Every table ends with `feather`, `invert` and `op`.
struct ShapeType {
    ShapeKind kind;
    QString name; ///< Public and permanent.
    QString title;
    QString summary;
    ParameterTable parameters;
    QStringList required; ///< Parameters that text and files must give.
    bool hasPicture = false;
    bool hasOutline = false;
    bool hasStrokes = false;

    /// Drawn shapes are made in the editor and cannot be typed on a command line.
    [[nodiscard]] bool isDrawn() const { return hasOutline || hasStrokes; }
};

/// In the order of ShapeKind.
const std::vector<ShapeType>& allShapeTypes();

struct Shape {
    ShapeKind kind = ShapeKind::Rect;
    Arguments arguments;
    MaskPicture picture; ///< Of an image or a subject.
    QPolygonF outline;   ///< Of a lasso.
    StrokeList strokes;  ///< Of a brush; for a subject, the hints that its picture was found from.

    /// The shape with its initial values, except for those given.
    static Shape of(ShapeKind kind, std::initializer_list<std::pair<QString, ParameterValue>> values = {});
    [[nodiscard]] const ShapeType& type() const { return allShapeTypes()[static_cast<size_t>(kind)]; }
    bool operator==(const Shape&) const = default;
};

/// Where a step acts. With no shapes the step has no mask and acts everywhere.
struct Mask {
    QList<Shape> shapes;

    [[nodiscard]] bool isEmpty() const { return shapes.isEmpty(); }
    bool operator==(const Mask&) const = default;
};

} // namespace sfumato
