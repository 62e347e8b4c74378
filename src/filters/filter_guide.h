#pragma once

#include "filters/parameters/parameter.h"

#include <QPainterPath>

#include <functional>

namespace sfumato {

struct FilterHandle {
    enum class Role { Move, Resize, Rotate, Length };

    Role role;
    QPointF position;
    /// Sets the arguments that follow from a drag to there, and no others.
    std::function<void(Arguments&, QPointF to)> drag;
};

/// What the canvas shows of a filter, in source pixels.
struct FilterGuide {
    QPainterPath lines;
    QList<FilterHandle> handles;
    /// For a drag that begins beside the handles; `drawn` holds at least one point.
    std::function<void(Arguments&, const QPolygonF& drawn)> draw;
    QString hint;
};

FilterGuide motionGuide(const Arguments& motion, QSize source, double unit);
FilterGuide spinGuide(const Arguments& spin, QSize source, double unit);
FilterGuide zoomGuide(const Arguments& zoom, QSize source, double unit);
FilterGuide pathGuide(const Arguments& path, QSize source, double unit);

} // namespace sfumato
