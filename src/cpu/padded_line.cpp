#include "cpu/padded_line.h"

namespace sfumato::cpu {

const float* PaddedLine::read(const Stage& stage, int y, int channel, Span columns)
{
    if (m_extent.contains(columns))
        return stage.row(y, columns.begin).channel(channel);

    m_line.resize(columns.size() + 2 * rowAlignment);
    const int first = spanWithin(columns, m_extent, m_edge).begin;
    const float* values = stage.row(y, first).channel(channel);
    const Span inside{std::clamp(m_extent.begin, columns.begin, columns.end),
                      std::clamp(m_extent.end, columns.begin, columns.end)};
    if (inside.size() > 0)
        std::copy_n(values + (inside.begin - first), inside.size(), m_line.begin() + (inside.begin - columns.begin));
    for (const Span outside : {Span{columns.begin, inside.begin}, Span{inside.end, columns.end}}) {
        for (int x = outside.begin; x < outside.end; ++x)
            m_line[x - columns.begin] =
                m_edge == Edge::Transparent ? 0 : values[indexWithin(x, m_extent, m_edge) - first];
    }
    return m_line.data();
}

} // namespace sfumato::cpu
