#include "core/error.h"
#include "core/parallel.h"
#include "detect/subject/stages.h"

#include <Eigen/Dense>

namespace sfumato::finding {
namespace {

/// Each pixel's mean of the nearest examples, from `weighted`, which is their values times `weights`. Where examples
/// are few, a copy of half the size fills in.
Plane spreadExamples(const Plane& weighted, const Plane& weights)
{
    if (weights.size() == 1)
        return weighted / weights.max(1e-12F);
    const QSize half =
        ((sizeOf(weights) + QSize(1, 0)) / 2).boundedTo(sizeOf(weights) - QSize(1, 1)).expandedTo({1, 1});
    const Plane near = boxMean(weighted, 1);
    const Plane nearWeights = boxMean(weights, 1);
    const Plane far = resized(spreadExamples(resized(near, half), resized(nearWeights, half)), sizeOf(weights));
    constexpr float farWeight = 0.05F;
    return (near + farWeight * far) / (nearWeights + farWeight);
}

/// The colours of one side near each pixel, as a normal distribution.
class LocalColors {
public:
    LocalColors(const ColorPlanes& colors, const Plane& examples, QSize size)
    {
        const Plane weights = shrunk(examples, size);
        parallelFor(int(m_moments.size()), [&](int index) {
            const auto [first, second] = products[index];
            const Plane values = examples * colors[first];
            m_moments[index] = spreadExamples(shrunk(second < 0 ? values : values * colors[second], size), weights);
        });
    }

    struct Normal {
        Eigen::Vector3f mean;
        Eigen::Matrix3f covariance;
    };

    [[nodiscard]] Normal at(int x, int y) const
    {
        Normal normal;
        for (std::size_t index = 0; index < products.size(); ++index) {
            const auto [first, second] = products[index];
            const float moment = m_moments[index](x, y);
            if (second < 0)
                normal.mean[first] = moment;
            else
                normal.covariance(first, second) = normal.covariance(second, first) =
                    moment - normal.mean[first] * normal.mean[second];
        }
        return normal;
    }

private:
    /// The channels that each moment multiplies; the means come first.
    static constexpr std::array<std::pair<int, int>, 9> products{
        {{0, -1}, {1, -1}, {2, -1}, {0, 0}, {0, 1}, {0, 2}, {1, 1}, {1, 2}, {2, 2}}};
    std::array<Plane, products.size()> m_moments;
};

} // namespace

// A pixel near the outline is a mix of the subject's and the background's colours nearby, as in Chuang et al., "A
// Bayesian approach to digital matting". Fisher's discriminant makes its share a linear function of colour, which is
// worked out on a coarse grid and applied to the fine pixels. Where the two sides look alike, the model's outline
// stays.
Plane hairMatte(const Plane& chance, const ColorPlanes& fine, double doubt, const std::stop_token& stop)
{
    constexpr int middleSide = 768;
    constexpr float noise = 1e-4F;
    const QSize size = sizeOf(fine[0]);
    const ColorPlanes colors = shrunk(fine, withinSide(size, middleSide));
    // What the model is unsure of is not see-through, so it goes to one side.
    const Plane rough = (3 * shrunk(chance, sizeOf(colors[0])) - 1).max(0.0F).min(1.0F);
    const auto band = std::max(float(doubt * double(rough.rows()) / size.width()), 1.0F);
    // Loose hair reaches further out than the model errs inwards.
    const Plane inside = distanceFrom(where(rough <= 0.5F)) / band;
    const Plane outside = distanceFrom(where(rough > 0.5F)) / (2.5F * band);
    throwIfStopped(stop);

    const QSize grid = (sizeOf(rough) / std::max(band / 3.0, 1.0)).expandedTo({1, 1});
    const LocalColors subject(colors, where(inside > 0.7F), grid);
    throwIfStopped(stop);
    const LocalColors background(colors, where(outside > 0.7F), grid);
    std::array<Plane, 5> fit; // A slope for each colour, an offset, and how far to trust them.
    fit.fill(Plane(grid.width(), grid.height()));
    parallelFor(grid.height(), [&](int y) {
        throwIfStopped(stop);
        for (int x = 0; x < grid.width(); ++x) {
            const LocalColors::Normal front = subject.at(x, y);
            const LocalColors::Normal back = background.at(x, y);
            const Eigen::Vector3f apart = front.mean - back.mean;
            const Eigen::Matrix3f spread =
                0.25F * front.covariance + back.covariance + noise * Eigen::Matrix3f::Identity();
            const Eigen::Vector3f direction = spread.inverse() * apart;
            const float separation = std::max(direction.dot(apart), 1e-3F); // In standard deviations, squared.
            const float trust = std::clamp((std::sqrt(separation) - 2) / 3, 0.0F, 1.0F);
            const Eigen::Vector3f slope = direction / separation;
            for (int channel = 0; channel < 3; ++channel)
                fit[channel](x, y) = trust * slope[channel];
            fit[3](x, y) = -trust * slope.dot(back.mean);
            fit[4](x, y) = trust;
        }
    });

    const Plane outline = guidedEdge(rough, colors, fine);
    throwIfStopped(stop);
    parallelFor(int(fit.size()), [&](int index) { fit[index] = resized(fit[index], size); });
    const Plane share = fit[0] * fine[0] + fit[1] * fine[1] + fit[2] * fine[2] + fit[3];
    // Stretching clears the haze that texture leaves on both sides; shading within the subject leaves more.
    constexpr float clearBelow = 0.12F;
    constexpr float solidAbove = 0.7F;
    const Plane mixed = ((share - clearBelow * fit[4]) / (solidAbove - clearBelow)).max(0.0F).min(fit[4]);
    const Plane freedom = resized((3 - 3 * inside.max(outside)).max(0.0F).min(1.0F), size);
    const Plane matte = outline + freedom * (mixed - fit[4] * outline);
    throwIfStopped(stop);
    // Hair hangs together with the head; specks of the subject's colour in the background do not.
    const Plane attached = connectedPart(where(shrunk(matte, sizeOf(rough)) > 0.08F), where(inside > 0));
    return matte * resized(where(distanceFrom(attached) < 2), size);
}

} // namespace sfumato::finding
