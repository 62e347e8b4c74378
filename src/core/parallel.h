#pragma once

#include <functional>

namespace sfumato {

int workerCount();

/// Calls `work` for 0..count-1 on up to `threads` threads, the caller's included. Rethrows the first exception.
void parallelFor(int count, const std::function<void(int index)>& work, int threads = workerCount());

} // namespace sfumato
