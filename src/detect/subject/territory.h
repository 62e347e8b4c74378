#pragma once

#include "detect/faces/faces.h"
#include "detect/subject/planes.h"

namespace sfumato::finding {

/// 1 on the person at `point` and on the background that is nearer to them than to others. People who touch are told
/// apart by their faces: each pixel goes to the one that reaches it by the shortest way down, across the fewest edges.
Plane territoryAt(QPoint point, const Plane& everyone, const std::vector<Face>& faces, const ColorPlanes& colors,
                  const std::stop_token& stop);

} // namespace sfumato::finding
