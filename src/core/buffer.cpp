#include "core/buffer.h"

#include "system/system.h"

#include <new>

namespace sfumato {

std::shared_ptr<std::byte> allocateBuffer(std::size_t bytes)
{
    constexpr std::size_t cacheLine = 64;
    constexpr std::size_t hugePage = 2 << 20;
    const bool large = bytes >= 2 * hugePage;
    const std::size_t alignment = large ? hugePage : cacheLine;
    // Aligned here, because glibc cannot fit an aligned block into the hole that an equal one has left: with a buffer
    // for each frame, its heap would grow without end.
    std::size_t room = bytes + bufferSlack + alignment;
    void* const block = ::operator new(room);
    void* memory = block;
    std::align(alignment, bytes + bufferSlack, memory, room);
    if (large)
        os::preferHugePages(memory, bytes);
    return {static_cast<std::byte*>(memory), [block](std::byte*) { ::operator delete(block); }};
}

} // namespace sfumato
