#pragma once

#include "core/error.h"

#include <functional>

namespace sfumato {

/// Connects long work to whoever waits for it.
struct Progress {
    std::stop_token stop;
    std::function<void(double fraction)> listener; ///< May be empty; called on the working thread.

    /// Throws Cancelled if a stop was asked for.
    void report(double fraction) const
    {
        throwIfStopped(stop);
        if (listener)
            listener(fraction);
    }
};

} // namespace sfumato
