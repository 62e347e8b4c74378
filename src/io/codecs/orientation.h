#pragma once

#include "core/image.h"

namespace sfumato {

/// One of Exif's eight ways to store a picture turned or mirrored.
class Orientation {
public:
    /// `code` is 1 to 8; any other means upright.
    explicit Orientation(int code);

    [[nodiscard]] bool transposes() const { return m_transposes; }
    /// Whether stored rows arrive in the order of the upright picture's.
    [[nodiscard]] bool keepsRowOrder() const { return !m_transposes && !m_reversesY; }

    /// Copies `count` stored rows, `stride` bytes apart and the first of them number `top`, to where they belong.
    void place(const std::byte* rows, std::ptrdiff_t stride, int top, int count, const Image& upright) const;

private:
    bool m_transposes;
    bool m_reversesX;
    bool m_reversesY;
};

} // namespace sfumato
