#include "ui/canvas/comparison_marks.h"

#include "core/text.h"

#include <QPainter>

namespace sfumato {
namespace {

constexpr double markGap = 10;
const QColor markShade(0, 0, 0, 160);

/// `side` is -1 for a label that ends at `top`, 0 for one that is centred on it, and 1 for one that starts there.
void paintMarkLabel(QPainter& painter, const QString& text, QPointF top, int side)
{
    const QSizeF size = painter.fontMetrics().size(Qt::TextSingleLine, text) + QSize(16, 6);
    const QRectF box(top + QPointF(side * markGap + (side - 1) * size.width() / 2, markGap), size);
    painter.setPen(Qt::NoPen);
    painter.setBrush(markShade);
    painter.drawRoundedRect(box, 4, 4);
    painter.setPen(Qt::white);
    painter.drawText(box, Qt::AlignCenter, text);
}

} // namespace

void paintSplitMarks(QPainter& painter, const QRectF& visible, double x)
{
    paintMarkLabel(painter, Text::tr("Before"), {x, visible.top()}, -1);
    paintMarkLabel(painter, Text::tr("After"), {x, visible.top()}, 1);
    const QLineF line(x, visible.top(), x, visible.bottom());
    painter.setPen(QPen(QColor(0, 0, 0, 70), 4, Qt::SolidLine, Qt::FlatCap));
    painter.drawLine(line);
    painter.setPen(QPen(Qt::white, 2, Qt::SolidLine, Qt::FlatCap));
    painter.drawLine(line);

    const QPointF grip = line.center();
    painter.setPen(markShade);
    painter.setBrush(Qt::white);
    painter.drawEllipse(grip, 13, 13);
    painter.setPen(Qt::NoPen);
    painter.setBrush(markShade);
    for (const double side : {-1, 1})
        painter.drawPolygon(
            QPolygonF({grip + QPointF(3 * side, -5), grip + QPointF(9 * side, 0), grip + QPointF(3 * side, 5)}));
}

void paintOriginalMark(QPainter& painter, const QRectF& visible)
{
    paintMarkLabel(painter, Text::tr("Original"), {visible.center().x(), visible.top()}, 0);
}

} // namespace sfumato
