#pragma once

#include <cstddef>
#include <memory>

namespace sfumato {

/// Bytes that may be read, but not used, past the end of a buffer, so that vector loads need no special last step.
constexpr std::size_t bufferSlack = 256;

/// Uninitialised memory aligned to a cache line. Large blocks ask for huge pages, which makes first use much cheaper.
std::shared_ptr<std::byte> allocateBuffer(std::size_t bytes);

} // namespace sfumato
