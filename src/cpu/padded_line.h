#pragma once

#include "cpu/stage.h"

namespace sfumato::cpu {

/// Reads columns of a row that may lie beyond the row's extent, by an edge rule.
class PaddedLine {
public:
    PaddedLine(Span extent, Edge edge) : m_extent(extent), m_edge(edge) {}

    /// The values of `columns`, valid until the next call. They are copied only if they cross an edge.
    const float* read(const Stage& stage, int y, int channel, Span columns);

private:
    Span m_extent;
    Edge m_edge;
    std::vector<float> m_line;
};

} // namespace sfumato::cpu
