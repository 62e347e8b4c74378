#pragma once

#include <QHashFunctions>

#include <bit>
#include <ranges>
#include <type_traits>

namespace sfumato {

/// Chains numbers, enumerations and contiguous ranges of numbers into a 64-bit cache key. Not for storing.
class Hasher {
public:
    template <typename T>
    Hasher& add(const T& value)
    {
        if constexpr (std::ranges::contiguous_range<T>)
            mix(qHashBits(std::data(value), std::size(value) * sizeof(*std::data(value)), std::size(value)));
        else if constexpr (std::is_floating_point_v<T>)
            mix(std::bit_cast<quint64>(static_cast<double>(value)));
        else
            mix(static_cast<quint64>(value));
        return *this;
    }
    [[nodiscard]] quint64 result() const { return m_state; }

private:
    void mix(quint64 value)
    {
        m_state += value + 0x9e3779b97f4a7c15;
        for (int round = 0; round < 2; ++round)
            m_state = (m_state ^ m_state >> 31) * 0xd6e8feb86659fd93;
        m_state ^= m_state >> 32;
    }

    quint64 m_state = 0;
};

template <typename... T>
quint64 hashOf(const T&... values)
{
    Hasher hasher;
    (hasher.add(values), ...);
    return hasher.result();
}

} // namespace sfumato
