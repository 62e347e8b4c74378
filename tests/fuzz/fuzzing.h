#pragma once

#include "core/error.h"

#include <QByteArray>

#include <cstdint>
#include <optional>

namespace sfumato::test {

inline QByteArray fuzzInput(const std::uint8_t* data, std::size_t size)
{
    return {reinterpret_cast<const char*>(data), static_cast<qsizetype>(size)};
}

/// Empty if `read` refuses its input properly, with an Error. Any other exception is a finding.
template <typename Read>
auto unlessRefused(const Read& read) -> std::optional<decltype(read())>
{
    try {
        return read();
    } catch (const Error&) {
        return {};
    }
}

inline void requireSurvival(bool same)
{
    if (!same)
        qFatal("what was accepted does not survive writing and reading");
}

} // namespace sfumato::test
