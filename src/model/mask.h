#pragma once

#include "filters/parameter.h"

namespace sfumato {

struct Shape {
    QString kind;
    Arguments arguments;

    bool operator==(const Shape&) const = default;
};

/// Where a step acts. With no shapes the step has no mask and acts everywhere.
struct Mask {
    QList<Shape> shapes;

    [[nodiscard]] bool isEmpty() const { return shapes.isEmpty(); }
    bool operator==(const Mask&) const = default;
};

} // namespace sfumato
