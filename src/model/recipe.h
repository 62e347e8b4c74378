#pragma once

#include "model/step.h"

#include <QRect>

#include <optional>

namespace sfumato {

/// Applied after the stack, in the order of the fields.
struct Framing {
    std::optional<QRect> crop; ///< In source pixels.
    int quarterTurns = 0;      ///< Clockwise, 0 to 3.
    bool flipHorizontal = false;
    bool flipVertical = false;
    std::optional<QSize> size;

    bool operator==(const Framing&) const = default;
};

/// All that is done to a source. A plain value whose copies share their storage, so history and renders take snapshots.
struct Recipe {
    Stack stack;
    Framing framing;

    bool operator==(const Recipe&) const = default;
};

} // namespace sfumato
