#pragma once

#include "render/backend.h"

namespace sfumato {

/// Cuts `area` of the last node into tiles within the limits, as far as cutting helps: a tile that is mostly border
/// stays whole. Throws DeviceError if one pixel alone reads a longer side than the back end can hold.
std::vector<QRect> cutIntoTiles(std::span<const Node> nodes, const QRect& area, const TileLimits& limits);

} // namespace sfumato
