#pragma once

#include "detect/subject/planes.h"

#include <stop_token>

namespace sfumato::finding {

// In each stage, `seeds` is 1 where the subject is known to be, -1 on known background, and 0 elsewhere.

/// The chance that a walk from each pixel, which avoids crossing edges, meets the subject before the background.
Plane randomWalk(const ColorPlanes& colors, const Plane& seeds);

/// How much more often each pixel's colour occurs in the subject than in the background, as a logarithm. The two
/// planes say how far each pixel counts as an example of either.
Plane colorEvidence(const ColorPlanes& colors, const Plane& subject, const Plane& background);

/// Looks for the region that gathers the most evidence behind the shortest outline, where an outline along an edge
/// costs little. This is a minimum cut, solved in its convex form so that it can go on from an earlier answer.
class MinimumCut {
public:
    MinimumCut(const ColorPlanes& colors, const Plane& guess);

    /// Returns 1 inside the region and 0 outside.
    Plane improve(const Plane& evidence, int iterations, const std::stop_token& stop);

private:
    struct Direction {
        Eigen::Index offset; ///< From a pixel to its neighbour, in storage.
        Eigen::ArrayXf capacity;
        Eigen::ArrayXf flow; ///< Starts `offset` early, so that every pixel has a neighbour before it.
    };
    std::vector<Direction> m_directions;
    Plane m_inside;
};

/// Enlarges `region` to the size of `fine`, with a soft outline that follows the colours there.
Plane guidedEdge(const Plane& region, const ColorPlanes& coarse, const ColorPlanes& fine);

/// How much of each pixel of `fine` the subject covers, loose hair included, from a model's rough `chance` of any size.
/// `doubt` is how far its outline may be out, in pixels of `fine`.
Plane hairMatte(const Plane& chance, const ColorPlanes& fine, double doubt, const std::stop_token& stop);

/// The object that the positive seeds lie on: 1 inside and 0 outside. There must be seeds of both signs.
Plane regionAtSeeds(const ColorPlanes& colors, const Plane& seeds, const std::stop_token& stop);

/// The parts of `region` that hang together with a positive pixel of `anchors`.
Plane connectedPart(const Plane& region, const Plane& anchors);

/// How far each pixel is from the nearest positive one, to within a tenth.
Plane distanceFrom(const Plane& region);

} // namespace sfumato::finding
