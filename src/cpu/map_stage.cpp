#include "core/buffer.h"
#include "cpu/stage.h"

namespace sfumato::cpu {
namespace {

/// Interprets a program one instruction at a time over runs of pixels that stay in the first-level cache. Each value
/// has a slot, which points into an input row, into the output row or at scratch memory.
class MapStage : public Stage {
public:
    MapStage(const MapOp& op, const StageSetup& setup)
        : Stage(setup), m_program(*op.program), m_inputCount(static_cast<int>(setup.inputs.size())),
          m_slots(m_program.instructions.size() + channels()),
          m_scratch(allocateBuffer(m_slots.size() * runLength * sizeof(float)))
    {
        translate();
    }

    [[nodiscard]] int inputRows() const override { return 1; }

private:
    static constexpr int runLength = 256;

    /// A slot that follows one channel of an input or, after the inputs, of the output.
    struct Binding {
        int slot;
        int row;
        int channel;
    };

    void translate()
    {
        const std::vector<Program::Instruction>& instructions = m_program.instructions;
        const int count = static_cast<int>(instructions.size());
        std::vector<int> lastUse(count);
        for (int index = 0; index < count; ++index) {
            for (const int operand : instructions[index].operands)
                lastUse[operand] = index;
        }

        std::vector<float*> spare;
        auto* fresh = reinterpret_cast<float*>(m_scratch.get());
        std::vector<bool> isTemporary(count);
        for (int index = 0; index < count; ++index) {
            const Program::Instruction& instruction = instructions[index];
            if (instruction.operation == Operation::Load) {
                m_bindings.push_back({index, instruction.input, instruction.channel});
                continue;
            }
            if (instruction.operation == Operation::Constant) {
                m_slots[index] = std::exchange(fresh, std::fill_n(fresh, runLength, instruction.constant));
                continue;
            }
            SlotInstruction translated{instruction.operation,
                                       {},
                                       index,
                                       static_cast<std::uint32_t>(instruction.constant),
                                       instruction.table.get()};
            std::ranges::copy(instruction.operands, translated.operands.begin());
            m_code.push_back(translated);
            for (const int operand : instruction.operands) {
                if (isTemporary[operand] && lastUse[operand] == index) {
                    isTemporary[operand] = false;
                    spare.push_back(m_slots[operand]);
                }
            }
            if (const int channel = firstChannelOf(index); channel < channels()) {
                m_bindings.push_back({index, m_inputCount, channel});
                continue;
            }
            if (spare.empty())
                spare.push_back(std::exchange(fresh, fresh + runLength));
            m_slots[index] = spare.back();
            spare.pop_back();
            isTemporary[index] = true;
        }
        copyRemainingResults();
    }

    /// Those that no instruction writes in place: inputs, constants and repeats.
    void copyRemainingResults()
    {
        for (int channel = 0; channel < channels(); ++channel) {
            const int result = m_program.results[channel];
            const Operation operation = m_program.instructions[result].operation;
            if (operation != Operation::Load && operation != Operation::Constant && firstChannelOf(result) == channel)
                continue;
            const int slot = static_cast<int>(m_program.instructions.size()) + channel;
            m_bindings.push_back({slot, m_inputCount, channel});
            m_code.push_back({Operation::Load, {result}, slot});
        }
    }

    [[nodiscard]] int firstChannelOf(int instruction) const
    {
        return static_cast<int>(std::ranges::find(m_program.results, instruction) - m_program.results.begin());
    }

    void produce(Span rows) override
    {
        m_rows.resize(m_inputCount + 1);
        for (int y = rows.begin; y < rows.end; ++y) {
            for (int index = 0; index < m_inputCount; ++index) {
                input(index).require({y, y + 1});
                m_rows[index] = input(index).row(y, left());
            }
            m_rows.back() = output(y);
            for (int x = 0; x < width(); x += runLength) {
                for (const Binding& binding : m_bindings)
                    m_slots[binding.slot] = m_rows[binding.row].channel(binding.channel) + x;
                kernels().map.run(m_code, m_slots.data(), {left() + x, y}, std::min(runLength, width() - x));
            }
        }
    }

    const Program& m_program;
    int m_inputCount;
    std::vector<float*> m_slots;
    std::shared_ptr<std::byte> m_scratch;
    std::vector<SlotInstruction> m_code;
    std::vector<Binding> m_bindings;
    std::vector<Row> m_rows;
};

} // namespace

std::unique_ptr<Stage> makeStage(const MapOp& op, const StageSetup& setup)
{
    return std::make_unique<MapStage>(op, setup);
}

} // namespace sfumato::cpu
