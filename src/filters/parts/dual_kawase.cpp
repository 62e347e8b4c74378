#include "filters/parts/dual_kawase.h"

#include <cmath>
#include <span>

namespace sfumato {
namespace {

/// In squared texels, for a centre that lies `phase` past the middle of a texel.
double readsVariance(std::span<const KawaseReads> pass, double offset, double phase)
{
    double variance = 0;
    for (const KawaseReads& reads : pass) {
        for (const double distance : {-reads.x * offset, reads.x * offset}) {
            const double between = phase + distance - std::floor(phase + distance);
            variance += reads.share / 2 * (distance * distance + between * (1 - between));
        }
    }
    return variance;
}

double sigmaOf(int passes, double offset)
{
    // A doubling reads texels twice the size of those that its halving read, and each level has four times the
    // variance of the one before.
    const double firstLevel = readsVariance(halvingReads, offset, 0.5) + 4 * readsVariance(doublingReads, offset, 0.25);
    return std::sqrt(firstLevel * (std::pow(4, passes) - 1) / 3);
}

/// The most passes that need an offset of at least 0.85. Below that the coarsest texels show, and the error rises
/// from 3 levels to 17; above about 2, the separate reads show around small lights.
int suitablePasses(double sigma)
{
    constexpr double leastOffset = 0.85;
    int passes = sigma < sigmaOf(1, 0) / 2 ? 0 : 1;
    while (passes < DualKawase::mostPasses && sigmaOf(passes + 1, leastOffset) <= sigma)
        ++passes;
    return passes;
}

int nearestPasses(double sigma, double offset)
{
    int passes = 0;
    while (passes < DualKawase::mostPasses && sigmaOf(passes, offset) + sigmaOf(passes + 1, offset) < 2 * sigma)
        ++passes;
    return passes;
}

/// By bisection, since sigma never falls as the offset grows.
double offsetFor(double sigma, int passes)
{
    if (passes == 0)
        return 0;
    constexpr double precision = 1e4;
    double low = 0;
    double high = DualKawase::largestOffset;
    while (high - low > 0.1 / precision) {
        const double middle = (low + high) / 2;
        (sigmaOf(passes, middle) < sigma ? low : high) = middle;
    }
    return std::round(low * precision) / precision;
}

} // namespace

DualKawase DualKawase::of(const Arguments& kawase)
{
    return fittedTo(kawase.number("sigma"),
                    kawase.isAutomatic("passes") ? std::nullopt : std::optional(kawase.integer("passes")),
                    kawase.isAutomatic("offset") ? std::nullopt : std::optional(kawase.number("offset")));
}

DualKawase DualKawase::fittedTo(double sigma, std::optional<int> passes, std::optional<double> offset)
{
    if (offset) {
        const int count = passes.value_or(nearestPasses(sigma, *offset));
        return {sigmaOf(count, *offset), count, *offset};
    }
    const int count = passes.value_or(suitablePasses(sigma));
    return {sigma, count, offsetFor(sigma, count)};
}

double DualKawase::effectiveSigma() const
{
    return sigmaOf(passes, offset);
}

double DualKawase::readsPerPixel() const
{
    // The first level takes 5 reads at a quarter of the pixels and 8 at all of them.
    return (5.0 / 4 + 8) * (1 - std::pow(0.25, passes)) / (1 - 0.25);
}

} // namespace sfumato
