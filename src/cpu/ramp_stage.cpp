#include "cpu/stage.h"

namespace sfumato::cpu {
namespace {

/// Asks only for the levels that the positions in each chunk reach.
class RampStage : public Stage {
public:
    RampStage(const RampOp& op, const StageSetup& setup) : Stage(setup), m_stops(op.stops) {}

private:
    void produce(Span rows) override
    {
        const Span levels = levelsIn(rows);
        for (int level = levels.begin; level < levels.end; ++level)
            input(1 + level).require(rows);
        for (int y = rows.begin; y < rows.end; ++y) {
            const Row lowest = input(1 + levels.begin).row(y, left());
            if (levels.size() == 1)
                copyRow(lowest, output(y), width());
            for (int level = levels.begin + 1; level < levels.end; ++level) {
                kernels().map.blend(input().row(y, left()).data, {m_stops[level - 1], m_stops[level]},
                                    level == levels.begin + 1 ? lowest : output(y), input(1 + level).row(y, left()),
                                    output(y), channels(), width());
            }
        }
    }

    Span levelsIn(Span rows)
    {
        input().require(rows);
        float least = m_stops.back();
        float most = m_stops.front();
        for (int y = rows.begin; y < rows.end; ++y) {
            const auto [low, high] = kernels().map.range(input().row(y, left()).data, width());
            least = std::min(least, low);
            most = std::max(most, high);
        }
        const auto first = std::upper_bound(m_stops.begin() + 1, m_stops.end(), least) - 1;
        const auto last = std::lower_bound(first, m_stops.end() - 1, most);
        return {static_cast<int>(first - m_stops.begin()), static_cast<int>(last - m_stops.begin()) + 1};
    }

    const std::vector<float>& m_stops;
};

} // namespace

std::unique_ptr<Stage> makeStage(const RampOp& op, const StageSetup& setup)
{
    return std::make_unique<RampStage>(op, setup);
}

} // namespace sfumato::cpu
