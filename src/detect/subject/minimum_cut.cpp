#include "core/error.h"
#include "detect/subject/stages.h"

namespace sfumato::finding {

MinimumCut::MinimumCut(const ColorPlanes& colors, const Plane& guess) : m_inside(guess)
{
    constexpr float sharpness = 0.7F;
    constexpr float leastCost = 0.03F;
    for (const QPoint step : {QPoint(1, 0), QPoint(0, 1), QPoint(1, 1), QPoint(-1, 1)}) {
        const Eigen::Index offset = step.y() * guess.rows() + step.x();
        if (offset < 1 || offset >= guess.size())
            continue;
        const Plane ties = affinity(colors, step.x(), step.y(), sharpness);
        const Plane costs = (ties + leastCost * ties.sign()) / std::sqrt(float(step.manhattanLength()));
        m_directions.push_back({offset, costs.reshaped(), Eigen::ArrayXf::Zero(guess.size() + offset)});
    }
}

// Chambolle and Pock's primal-dual steps. The product of the step sizes is bounded by the eight neighbours.
Plane MinimumCut::improve(const Plane& evidence, int iterations, const std::stop_token& stop)
{
    constexpr float insideStep = 0.25F;
    constexpr float flowStep = 0.25F;
    const Eigen::Index count = m_inside.size();
    Eigen::Map<Eigen::ArrayXf> inside(m_inside.data(), count);
    Eigen::ArrayXf ahead = inside;
    Eigen::ArrayXf pull(count);
    for (int iteration = 0; iteration < iterations; ++iteration) {
        throwIfStopped(stop);
        pull = Eigen::ArrayXf::Map(evidence.data(), count);
        for (auto& [offset, capacity, flow] : m_directions) {
            const Eigen::Index pairs = count - offset;
            auto onward = flow.segment(offset, pairs);
            onward = (onward + flowStep * (ahead.tail(pairs) - ahead.head(pairs)))
                         .min(capacity.head(pairs))
                         .max(-capacity.head(pairs));
            pull += flow.tail(count) - flow.head(count);
        }
        pull = (inside + insideStep * pull).max(0.0F).min(1.0F);
        ahead = 2 * pull - inside;
        inside = pull;
    }
    return (m_inside > 0.5F).cast<float>();
}

} // namespace sfumato::finding
