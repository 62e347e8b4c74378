#include "cpu/padded_line.h"
#include "cpu/stage.h"

namespace sfumato::cpu {
namespace {

class HorizontalStage : public Stage {
public:
    HorizontalStage(const ResampleOp& op, const StageSetup& setup)
        : Stage(setup), m_taps(*op.taps), m_columns(m_taps.reach(spanOf(area(), Axis::X))), m_line(op.extent, op.edge)
    {
        if (!isConvolution())
            layOutTaps();
    }

private:
    [[nodiscard]] bool isConvolution() const { return m_taps.period() == 1 && m_taps.stride() == 1; }
    [[nodiscard]] bool isExpansion() const { return m_taps.stride() < m_taps.period(); }

    void layOutTaps()
    {
        const std::size_t lanes = kernels().resample.lanes;
        const std::size_t outputs = roundUp(width(), kernels().resample.lanes);
        const std::size_t count = m_taps.count();
        const std::size_t padded = isExpansion() ? count : roundUp(m_taps.count(), kernels().resample.lanes);
        m_laidOut = {m_taps.count(), std::vector<std::int32_t>(outputs), std::vector<float>(outputs * padded)};
        for (std::size_t x = 0; x < outputs; ++x) {
            const int column = left() + std::min(static_cast<int>(x), width() - 1);
            m_laidOut.firsts[x] = m_taps.first(column) - m_columns.begin;
            for (std::size_t tap = 0; const float weight : m_taps.weights(column)) {
                m_laidOut.weights[isExpansion() ? (x / lanes * count + tap) * lanes + x % lanes : x * padded + tap] =
                    weight;
                ++tap;
            }
        }
    }

    void produce(Span rows) override
    {
        const ResampleKernels& resample = kernels().resample;
        const std::span<const float> weights = m_taps.weights(0);
        input().require(rows);
        for (int y = rows.begin; y < rows.end; ++y) {
            const Row result = output(y);
            for (int channel = 0; channel < channels(); ++channel) {
                const float* line = m_line.read(input(), y, channel, m_columns);
                if (isConvolution())
                    resample.convolve(line, weights, result.channel(channel), width());
                else
                    (isExpansion() ? resample.expand : resample.reduce)(line, m_laidOut, result.channel(channel),
                                                                        width());
            }
        }
    }

    const Taps& m_taps;
    Span m_columns;
    PaddedLine m_line;
    ColumnTaps m_laidOut;
};

class VerticalStage : public Stage {
public:
    VerticalStage(const ResampleOp& op, const StageSetup& setup) : Stage(setup), m_op(op) {}

    [[nodiscard]] int inputRows() const override
    {
        return m_op.taps->count() + ceilDiv((chunkRows - 1) * m_op.taps->stride(), m_op.taps->period()) + 1;
    }

private:
    void produce(Span rows) override
    {
        const Taps& taps = *m_op.taps;
        const Span read = taps.reach(rows);
        input().require(spanWithin(read, m_op.extent, m_op.edge));
        m_inputs.clear();
        for (int y = read.begin; y < read.end; ++y)
            m_inputs.push_back(input().row(indexWithin(y, m_op.extent, m_op.edge), left()));

        m_weights.assign(m_inputs.size() * chunkRows, 0);
        std::array<Row, chunkRows> outputs{};
        for (int index = 0; index < chunkRows; ++index) {
            // A short chunk computes its last row again, rather than have a kernel of its own.
            const int y = std::min(rows.begin + index, rows.end - 1);
            outputs[index] = output(y);
            for (int source = taps.first(y); const float weight : taps.weights(y)) {
                if (m_op.edge != Edge::Transparent || m_op.extent.contains(source))
                    m_weights[(source - read.begin) * chunkRows + index] = weight;
                ++source;
            }
        }
        kernels().resample.combineRows(m_inputs, m_weights.data(), outputs.data(), channels(), width());
    }

    const ResampleOp& m_op;
    std::vector<Row> m_inputs;
    std::vector<float> m_weights;
};

} // namespace

std::unique_ptr<Stage> makeStage(const ResampleOp& op, const StageSetup& setup)
{
    if (op.axis == Axis::X)
        return std::make_unique<HorizontalStage>(op, setup);
    return std::make_unique<VerticalStage>(op, setup);
}

} // namespace sfumato::cpu
