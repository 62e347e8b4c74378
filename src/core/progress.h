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

    /// For a piece of the work, which takes this from `from` to `to`. This must outlive it.
    [[nodiscard]] Progress part(double from, double to) const
    {
        return {stop, [this, from, to](double done) { report(from + (to - from) * done); }};
    }
};

} // namespace sfumato
