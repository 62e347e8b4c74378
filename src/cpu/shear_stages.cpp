#include "cpu/padded_line.h"
#include "cpu/stage.h"

namespace sfumato::cpu {
namespace {

class RowShearStage : public Stage {
public:
    RowShearStage(const ShearOp& op, const StageSetup& setup) : Stage(setup), m_op(op), m_line(op.extent, Edge::Clamp)
    {
    }

private:
    void produce(Span rows) override
    {
        input().require(rows);
        for (int y = rows.begin; y < rows.end; ++y) {
            const Span columns{left() + m_op.offset(y), left() + m_op.offset(y) + width() + 1};
            const std::array weights{1 - m_op.fraction(y), m_op.fraction(y)};
            for (int channel = 0; channel < channels(); ++channel)
                kernels().resample.convolve(m_line.read(input(), y, channel, columns), weights,
                                            output(y).channel(channel), width());
        }
    }

    const ShearOp& m_op;
    PaddedLine m_line;
};

class ColumnShearStage : public Stage {
public:
    ColumnShearStage(const ShearOp& op, const StageSetup& setup)
        : Stage(setup, chunkRows - 1), m_extent(op.extent),
          m_leastOffset(std::min(op.offset(left()), op.offset(area().right()))),
          m_slide(std::abs(op.offset(left()) - op.offset(area().right())))
    {
        for (int x = 0; x < roundUp(width(), rowAlignment); ++x) {
            const int column = std::min(left() + x, area().right());
            m_offsets.push_back(op.offset(column) - m_leastOffset);
            m_fractions.push_back(op.fraction(column));
        }
    }

    [[nodiscard]] int inputRows() const override { return chunkRows + m_slide + 1; }

private:
    void produce(Span rows) override
    {
        const Span read{rows.begin + m_leastOffset, rows.end + m_leastOffset + m_slide + 1};
        // The window is tall, so it slides on from the last chunk's where it can.
        const bool slides = m_read.contains(read.begin) && m_read.end < read.end;
        const Span added{slides ? m_read.end : read.begin, read.end};
        m_window.resize(slides ? m_read.size() : 0);
        m_window.erase(m_window.begin(), m_window.begin() + (slides ? read.begin - m_read.begin : 0));
        input().require(spanWithin(added, m_extent, Edge::Clamp));
        for (int y = added.begin; y < added.end; ++y)
            m_window.push_back(input().row(indexWithin(y, m_extent, Edge::Clamp), left()));
        m_read = read;

        // The kernel writes upwards, so the rows that a short chunk lacks are overwritten by its last.
        m_window.resize(inputRows(), m_window.back());
        std::array<Row, chunkRows> outputs{};
        for (int index = 0; index < chunkRows; ++index)
            outputs[index] = output(std::min(rows.begin + index, rows.end - 1));
        kernels().resample.shearColumns(m_window.data(), m_offsets.data(), m_fractions.data(), outputs.data(),
                                        channels(), width());
    }

    Span m_extent;
    int m_leastOffset;
    int m_slide;
    std::vector<std::int32_t> m_offsets;
    std::vector<float> m_fractions;
    std::vector<Row> m_window;
    Span m_read;
};

} // namespace

std::unique_ptr<Stage> makeStage(const ShearOp& op, const StageSetup& setup)
{
    if (op.axis == Axis::X)
        return std::make_unique<RowShearStage>(op, setup);
    return std::make_unique<ColumnShearStage>(op, setup);
}

} // namespace sfumato::cpu
