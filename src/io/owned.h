#pragma once

#include <memory>

namespace sfumato {

template <auto release>
struct Releaser {
    template <typename T>
    void operator()(T* object) const
    {
        release(object);
    }
};

/// Owns an object of a C library, which `release` frees.
template <typename T, auto release>
using Owned = std::unique_ptr<T, Releaser<release>>;

} // namespace sfumato
