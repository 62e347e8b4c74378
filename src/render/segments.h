#pragma once

#include "plan/node.h"

#include <map>

namespace sfumato {

/// The nodes that one task computes together: all from a kept node, or the result, back to the nearest kept ones.
struct Segment {
    /// Where a StoredOp stands for a kept node.
    struct Link {
        NodeId local;
        NodeId kept;                 ///< In the plan.
        std::optional<QRect> period; ///< If it is read through a RepeatOp.
    };

    std::vector<Node> nodes;
    std::vector<Link> links;
};

/// Decides which nodes to keep while `area` of `root` is rendered, and gives each its segment, as well as one for
/// `root` under the id `resultSegment`. Those that are kept only if small must be no larger than `smallBytes`.
/// `largestSide` is that of the back end's surfaces.
std::map<NodeId, Segment> splitIntoSegments(std::span<const Node> plan, NodeId root, const QRect& area,
                                            qint64 smallBytes, int largestSide);

constexpr NodeId resultSegment = std::numeric_limits<NodeId>::max();

} // namespace sfumato
