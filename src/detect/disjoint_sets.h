#pragma once

#include <numeric>
#include <vector>

namespace sfumato::reading {

/// Sorts the numbers 0..count-1 into sets, each of which is known by its smallest member.
class DisjointSets {
public:
    explicit DisjointSets(std::size_t count) : m_parents(count) { std::iota(m_parents.begin(), m_parents.end(), 0); }

    int setOf(int member)
    {
        while (m_parents[member] != member)
            member = m_parents[member] = m_parents[m_parents[member]];
        return member;
    }

    void join(int first, int second)
    {
        first = setOf(first);
        second = setOf(second);
        m_parents[std::max(first, second)] = std::min(first, second);
    }

private:
    std::vector<int> m_parents;
};

} // namespace sfumato::reading
