#include "detect/subject/stages.h"

#include <numbers>

namespace sfumato::finding {

Plane connectedPart(const Plane& region, const Plane& anchors)
{
    Plane reached = Plane::Zero(region.rows(), region.cols());
    const QRect bounds(QPoint(), sizeOf(region));
    std::vector<QPoint> open;
    for (int pixel = 0; pixel < anchors.size(); ++pixel) {
        if (anchors(pixel) > 0)
            open.emplace_back(pixel % bounds.width(), pixel / bounds.width());
    }
    while (!open.empty()) {
        const QPoint at = open.back();
        open.pop_back();
        if (!bounds.contains(at) || region(at.x(), at.y()) == 0 || reached(at.x(), at.y()) == 1)
            continue;
        reached(at.x(), at.y()) = 1;
        open.insert(open.end(), {at + QPoint(1, 0), at - QPoint(1, 0), at + QPoint(0, 1), at - QPoint(0, 1)});
    }
    return reached;
}

Plane distanceFrom(const Plane& region)
{
    Plane distance = where(region <= 0) * float(region.rows() + region.cols());
    // One sweep from the top left, and one from the bottom right.
    for (int sweep = 0; sweep < 2; ++sweep) {
        const Eigen::Index inner = distance.rows() - 1;
        for (Eigen::Index y = 0; y < distance.cols(); ++y) {
            auto row = distance.col(y);
            if (y > 0) {
                const auto above = distance.col(y - 1);
                row = row.min(above + 1);
                row.head(inner) = row.head(inner).min(above.tail(inner) + std::numbers::sqrt2_v<float>);
                row.tail(inner) = row.tail(inner).min(above.head(inner) + std::numbers::sqrt2_v<float>);
            }
            for (Eigen::Index x = 1; x <= inner; ++x)
                row[x] = std::min(row[x], row[x - 1] + 1);
        }
        distance.reverseInPlace();
    }
    return distance;
}

} // namespace sfumato::finding
