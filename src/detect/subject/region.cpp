#include "detect/subject/stages.h"

namespace sfumato::finding {
namespace {

/// Far more evidence than any outline costs.
constexpr float certain = 20;

/// As in GrabCut, colours are learnt from the region and the region from the colours, in turn.
Plane findRegion(const ColorPlanes& colors, const Plane& seeds, const std::stop_token& stop)
{
    constexpr float colorWeight = 0.08F;
    constexpr float nearnessWeight = 0.1F;
    const Plane chance = randomWalk(colors, seeds);
    const Plane nearness = 2 * chance - 1;
    Plane subject = nearness.max(0.0F).square().square();
    Plane background = nearness.min(0.0F).square().square();
    MinimumCut cut(colors, chance);
    for (int round = 0; round < 4; ++round) {
        const Plane evidence = colorWeight * colorEvidence(colors, subject, background) + nearnessWeight * nearness;
        subject = connectedPart(cut.improve(evidence + certain * seeds, 150, stop), seeds);
        background = 1 - subject;
    }
    return subject;
}

/// Moves the outline of a region that was found on a smaller copy onto the edges nearby.
Plane refineOutline(const ColorPlanes& colors, const Plane& seeds, const Plane& region, const std::stop_token& stop)
{
    constexpr float colorWeight = 0.1F;
    const Plane guess = resized(region, sizeOf(seeds));
    const Plane side = 2 * boxMean(guess, 4) - 1;
    const Plane evidence = colorWeight * colorEvidence(colors, guess, 1 - guess) + side.cube() + certain * seeds;
    return connectedPart(MinimumCut(colors, guess).improve(evidence, 60, stop), seeds);
}

} // namespace

Plane regionAtSeeds(const ColorPlanes& colors, const Plane& seeds, const std::stop_token& stop)
{
    constexpr int regionSide = 200;
    const QSize size = withinSide(sizeOf(seeds), regionSide);
    // Any share of a seed counts, so that thin strokes survive.
    const Plane coarseSeeds = shrunk(seeds, size).sign();
    return refineOutline(colors, seeds, findRegion(shrunk(colors, size), coarseSeeds, stop), stop);
}

} // namespace sfumato::finding
