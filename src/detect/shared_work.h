#pragma once

#include "core/parallel.h"
#include "core/progress.h"

#include <atomic>

namespace sfumato::reading {

/// Joins what `work` returns for each item, in order. Progress goes from `from` to `to`, on the calling thread only.
template <typename Item, typename Work>
auto gatherInParallel(const std::vector<Item>& items, const Progress& progress, double from, double to,
                      const Work& work)
{
    constexpr int mostThreads = 8; // Each holds a part of the picture, or an engine.
    using Results = std::invoke_result_t<Work, const Item&>;
    std::vector<Results> parts(items.size());
    const std::thread::id caller = std::this_thread::get_id();
    std::atomic<int> done = 0;
    const auto workOn = [&](int index) {
        throwIfStopped(progress.stop);
        parts[index] = work(items[index]);
        const double fraction = static_cast<double>(++done) / std::ssize(items);
        if (std::this_thread::get_id() == caller)
            progress.report(std::lerp(from, to, fraction));
    };
    parallelFor(std::ssize(items), workOn, std::min(workerCount(), mostThreads));
    progress.report(to);

    Results results;
    for (Results& part : parts)
        std::ranges::move(part, std::back_inserter(results));
    return results;
}

} // namespace sfumato::reading
