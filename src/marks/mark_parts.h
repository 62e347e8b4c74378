#pragma once

#include "marks/mark.h"

namespace sfumato {

// What the types of marks are built from.

/// Clear on white and on black alike.
constexpr QColor markRed(0xe8, 0x26, 0x2d);
Parameter markColorRow(const QColor& initial = markRed);
Parameter thicknessRow();
/// What looks right on a picture of that size, and so on a screenshot at any display scale.
double usualThickness(QSize source);

/// What a round pen leaves along `line`.
QPainterPath stroked(const QPainterPath& line, double thickness);

void setPoint(Arguments& arguments, const QString& xName, const QString& yName, QPointF point);

} // namespace sfumato
