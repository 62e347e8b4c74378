#include "detect/subject/stages.h"

namespace sfumato::finding {
namespace {

constexpr int binsPerAxis = 48;

Eigen::ArrayXXi binsOf(const ColorPlanes& colors)
{
    // Each axis is stretched over the values that occur, but never so far that bins only tell noise apart.
    constexpr float narrowestBin = 0.008F;
    Eigen::ArrayXXi bins = Eigen::ArrayXXi::Zero(colors[0].rows(), colors[0].cols());
    for (const Plane& plane : colors) {
        const float low = plane.minCoeff();
        const float width = std::max((plane.maxCoeff() - low) / (binsPerAxis - 3), narrowestBin);
        bins = bins * binsPerAxis + ((plane - low) / width).cast<int>() + 1;
    }
    return bins;
}

/// A histogram, blurred so that colours near the examples count too, that sums to about 1.
Eigen::ArrayXf density(const Eigen::ArrayXXi& bins, const Plane& examples)
{
    Eigen::ArrayXf counts = Eigen::ArrayXf::Zero(Eigen::Index{binsPerAxis} * binsPerAxis * binsPerAxis);
    for (Eigen::Index pixel = 0; pixel < bins.size(); ++pixel)
        counts[bins(pixel)] += examples(pixel);
    for (int pass = 0; pass < 2; ++pass) {
        for (const Eigen::Index stride : {1, binsPerAxis, binsPerAxis * binsPerAxis}) {
            const Eigen::Index inner = counts.size() - 2 * stride;
            counts.segment(stride, inner) =
                ((counts.head(inner) + counts.tail(inner)) / 4 + counts.segment(stride, inner) / 2).eval();
        }
    }
    return counts / std::max(counts.sum(), 1e-6F);
}

} // namespace

Plane colorEvidence(const ColorPlanes& colors, const Plane& subject, const Plane& background)
{
    constexpr float rare = 1e-5F;
    const Eigen::ArrayXXi bins = binsOf(colors);
    const Eigen::ArrayXf ratio = ((density(bins, subject) + rare) / (density(bins, background) + rare)).log();
    return bins.unaryExpr([&](int bin) { return ratio[bin]; });
}

} // namespace sfumato::finding
