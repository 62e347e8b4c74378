#include "ui/tools/handles.h"

#include <QKeyEvent>
#include <QPainter>
#include <QPainterPath>

namespace sfumato {

QPointF pointAtSide(const QRectF& rect, QPoint side)
{
    return rect.center() + QPointF(side.x() * rect.width(), side.y() * rect.height()) / 2;
}

QRectF withSideAt(const QRectF& rect, QPoint side, QPointF to, std::optional<double> ratio)
{
    const QPointF anchor = pointAtSide(rect, -side);
    const QPointF reach = to - anchor;
    double width = side.x() == 0 ? rect.width() : std::max(std::abs(reach.x()), 1.0);
    double height = side.y() == 0 ? rect.height() : std::max(std::abs(reach.y()), 1.0);
    if (ratio) {
        width = std::max(side.x() == 0 ? 0 : width, side.y() == 0 ? 0 : height * *ratio);
        height = width / *ratio;
    }
    const auto before = [](int direction, double distance) { return direction == 0 ? 0.5 : distance < 0 ? 1.0 : 0.0; };
    return {anchor.x() - width * before(side.x(), reach.x()), anchor.y() - height * before(side.y(), reach.y()), width,
            height};
}

QCursor resizeCursor(QPointF direction)
{
    constexpr std::array cursors{Qt::SizeHorCursor, Qt::SizeBDiagCursor, Qt::SizeVerCursor, Qt::SizeFDiagCursor};
    return cursors.at(qRound(QLineF({}, direction).angle() / 45) % 4);
}

std::optional<QPointF> nudgeFor(const QKeyEvent& event, const QTransform& sourceToCanvas)
{
    constexpr std::array<QPointF, 4> directions{{{-1, 0}, {0, -1}, {1, 0}, {0, 1}}};
    if (event.key() < Qt::Key_Left || event.key() > Qt::Key_Down)
        return {};
    const QLineF unit =
        sourceToCanvas.inverted().map(QLineF({}, directions.at(event.key() - Qt::Key_Left))).unitVector();
    return (unit.p2() - unit.p1()).toPoint() * (event.modifiers().testFlag(Qt::ShiftModifier) ? 10 : 1);
}

void paintHandle(QPainter& painter, QPointF center, HandleLook look)
{
    painter.setPen(QPen(QColor(0, 0, 0, 190), 1));
    painter.setBrush(Qt::white);
    if (look == HandleLook::Square) {
        painter.drawRect(QRectF(center - QPointF(3.5, 3.5), QSizeF(7, 7)));
        return;
    }
    if (look == HandleLook::Crossed) {
        painter.drawEllipse(center, 7, 7);
        for (const QPointF arm : {QPointF(4, 0), QPointF(0, 4)})
            painter.drawLine(center - arm, center + arm);
        return;
    }
    painter.drawEllipse(center, 5.5, 5.5);
    if (look == HandleLook::Hollow) {
        painter.setBrush(painter.pen().color());
        painter.drawEllipse(center, 2, 2);
    }
}

void paintGuide(QPainter& painter, const QPainterPath& path, Qt::PenStyle style)
{
    painter.strokePath(path, QPen(QColor(0, 0, 0, style == Qt::SolidLine ? 110 : 60), 3));
    painter.strokePath(path, QPen(Qt::white, 1, style));
}

} // namespace sfumato
