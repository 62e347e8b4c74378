#pragma once

#include <QCursor>
#include <QRectF>

#include <array>
#include <optional>

class QKeyEvent;
class QPainter;
class QPainterPath;
class QTransform;

namespace sfumato {

/// How far from a handle, in the canvas's coordinates, a press still takes it.
constexpr double handleReach = 9;

/// A rectangle's corners and then its edges, as directions from its centre.
constexpr std::array<QPoint, 8> rectSides{{{-1, -1}, {1, -1}, {1, 1}, {-1, 1}, {0, -1}, {1, 0}, {0, 1}, {-1, 0}}};

QPointF pointAtSide(const QRectF& rect, QPoint side);

/// `rect` with one side dragged to `to`, while the opposite side stays. At least 1×1, and of width ÷ height = `ratio`
/// if that is given.
QRectF withSideAt(const QRectF& rect, QPoint side, QPointF to, std::optional<double> ratio = {});

/// The double arrow that points along `direction`.
QCursor resizeCursor(QPointF direction);

/// How far an arrow key moves something, in source pixels, so that it moves that way on the canvas; Shift makes it ten.
std::optional<QPointF> nudgeFor(const QKeyEvent& event, const QTransform& sourceToCanvas);

// These are light with a dark rim, and so show on any picture.
enum class HandleLook { Square, Round, Hollow, Crossed };
void paintHandle(QPainter& painter, QPointF center, HandleLook look);
void paintGuide(QPainter& painter, const QPainterPath& path, Qt::PenStyle style = Qt::SolidLine);

} // namespace sfumato
