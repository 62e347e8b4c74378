#pragma once

#include "core/error.h"

#include <functional>

namespace sfumato::test {

/// The message that `work` throws, after "usage: " for a UsageError and "file: " for any other Error.
inline QString refusal(const std::function<void()>& work)
{
    try {
        work();
    } catch (const UsageError& error) {
        return "usage: " + error.message();
    } catch (const Error& error) {
        return "file: " + error.message();
    }
    return "accepted";
}

} // namespace sfumato::test
