#include "core/parallel.h"
#include "detect/subject/stages.h"

#include <Eigen/Dense>

namespace sfumato::finding {

// He and Sun's fast guided filter: around each coarse pixel the region is fitted as a linear function of colour, and
// those functions are then applied to the fine colours.
Plane guidedEdge(const Plane& region, const ColorPlanes& coarse, const ColorPlanes& fine)
{
    constexpr int radius = 2;
    constexpr float noise = 1e-4F;
    const Plane mean = boxMean(region, radius);
    std::array<Plane, 4> fit; // A slope for each colour, and an offset.
    fit.fill(Plane::Zero(region.rows(), region.cols()));
    fit[3] = region;
    const QRect bounds(QPoint(), sizeOf(region));
    for (int y = 0; y < bounds.height(); ++y) {
        for (int x = 0; x < bounds.width(); ++x) {
            if (mean(x, y) < 1e-3F || mean(x, y) > 1 - 1e-3F)
                continue;
            const QRect window = QRect(x - radius, y - radius, 2 * radius + 1, 2 * radius + 1) & bounds;
            const auto within = [&](const Plane& plane) { return partOf(plane, window).reshaped().matrix(); };
            Eigen::Matrix<float, Eigen::Dynamic, 4> samples(window.width() * window.height(), 4);
            samples << within(coarse[0]), within(coarse[1]), within(coarse[2]), within(region);
            const Eigen::Vector4f center = samples.colwise().mean();
            samples.rowwise() -= center.transpose();
            const Eigen::Matrix4f covariance = samples.transpose().lazyProduct(samples) / float(samples.rows());
            const Eigen::Matrix3f spread = covariance.topLeftCorner<3, 3>() + noise * Eigen::Matrix3f::Identity();
            const Eigen::Vector3f slope = spread.inverse() * covariance.col(3).head<3>();
            for (int channel = 0; channel < 3; ++channel)
                fit[channel](x, y) = slope[channel];
            fit[3](x, y) = center[3] - slope.dot(center.head<3>());
        }
    }
    parallelFor(int(fit.size()), [&](int i) { fit[i] = resized(boxMean(fit[i], radius), sizeOf(fine[0])); });
    // Stretching the result clears the haze that texture leaves on both sides of the outline.
    constexpr float haze = 0.2F;
    return ((fit[0] * fine[0] + fit[1] * fine[1] + fit[2] * fine[2] + fit[3] - haze) / (1 - 2 * haze))
        .max(0.0F)
        .min(1.0F);
}

} // namespace sfumato::finding
