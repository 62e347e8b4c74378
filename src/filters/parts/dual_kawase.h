#pragma once

#include "filters/parameters/parameter.h"

#include <array>

namespace sfumato {

/// Bjørge's dual filter ("Bandwidth-Efficient Rendering", 2015): the picture is halved `passes` times with 5 bilinear
/// reads, and doubled as often with 8. A halved side is rounded up, and every level covers the whole picture.
struct DualKawase {
    static constexpr int mostPasses = 12;
    static constexpr double largestOffset = 8;

    double sigma = 0; ///< Of the Gaussian that it stands in for.
    int passes = 0;
    double offset = 0; ///< How far the reads lie from the centre, in texels of the texture that is read.

    /// From the arguments of a `kawase` step.
    static DualKawase of(const Arguments& kawase);
    /// As near to `sigma` as it can be, with whatever is not given chosen for that.
    static DualKawase fittedTo(double sigma, std::optional<int> passes = {}, std::optional<double> offset = {});

    /// The standard deviation along either axis, in the mean over all pixels, where sides halve evenly.
    [[nodiscard]] double effectiveSigma() const;
    /// Texture reads for each pixel of the picture, over all passes.
    [[nodiscard]] double readsPerPixel() const;
};

/// The mean of the bilinear reads at (±x, ±y) times the offset, and its share of a pass.
struct KawaseReads {
    double x;
    double y;
    double share;
};

inline constexpr std::array<KawaseReads, 2> halvingReads{{{0, 0, 0.5}, {1, 1, 0.5}}};
inline constexpr std::array<KawaseReads, 3> doublingReads{{{0.5, 0.5, 4.0 / 6}, {1, 0, 1.0 / 6}, {0, 1, 1.0 / 6}}};

} // namespace sfumato
