#include "ui/tools/handles.h"

#include "ui/common/arrow_keys.h"

#include <QKeyEvent>
#include <QPainter>
#include <QPainterPath>

namespace sfumato {

QCursor resizeCursor(QPointF direction)
{
    constexpr std::array cursors{Qt::SizeHorCursor, Qt::SizeBDiagCursor, Qt::SizeVerCursor, Qt::SizeFDiagCursor};
    return cursors.at(qRound(QLineF({}, direction).angle() / 45) % 4);
}

std::optional<QPointF> nudgeFor(const QKeyEvent& event, const QTransform& sourceToCanvas)
{
    const QPoint direction = arrowDirection(event);
    if (direction.isNull())
        return {};
    const QLineF unit = sourceToCanvas.inverted().map(QLineF({}, direction)).unitVector();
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
