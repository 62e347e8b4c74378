#include "cpu/stage.h"

#include "core/error.h"

namespace sfumato::cpu {

Stage::Stage(const StageSetup& setup, int lookahead)
    : m_area(setup.area), m_channels(setup.node.channels), m_lookahead(lookahead), m_inputs(setup.inputs),
      m_kernels(setup.kernels), m_stop(setup.stop), m_origin(m_area.topLeft()),
      m_channelStride(channelStride(m_area.width()))
{
}

void Stage::attach(float* memory, int capacity)
{
    m_memory = memory;
    m_capacity = capacity;
    m_rowInSlot.assign(capacity, std::numeric_limits<int>::min());
}

void Stage::lend(float* memory, const QRect& area)
{
    m_memory = memory;
    m_origin = area.topLeft();
    m_channelStride = channelStride(area.width());
    m_capacity = area.height();
}

void Stage::require(Span rows)
{
    if (m_rowInSlot.empty())
        return;
    int slot = slotOf(rows.begin);
    int y = rows.begin;
    const auto advance = [&] {
        ++y;
        slot = slot + 1 == m_capacity ? 0 : slot + 1;
    };
    while (y < rows.end) {
        if (m_rowInSlot[slot] == y) {
            advance();
            continue;
        }
        const Span chunk{y, std::min({y + chunkRows, rows.end + m_lookahead, m_area.bottom() + 1})};
        for (; y < chunk.end; advance())
            m_rowInSlot[slot] = y;
        throwIfStopped(m_stop);
        produce(chunk);
    }
}

void Stage::copyRow(const Row& from, const Row& to, int count) const
{
    for (int channel = 0; channel < m_channels; ++channel)
        std::copy_n(from.channel(channel), count, to.channel(channel));
}

} // namespace sfumato::cpu
