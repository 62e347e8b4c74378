#pragma once

#include <QRectF>

class QPainter;

namespace sfumato {

// `visible` is the part of the picture that is in view.

/// The line at `x` between before and after, its grip, and a label on each side.
void paintSplitMarks(QPainter& painter, const QRectF& visible, double x);
void paintOriginalMark(QPainter& painter, const QRectF& visible);

} // namespace sfumato
