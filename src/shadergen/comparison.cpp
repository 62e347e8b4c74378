#include "shadergen/comparison.h"

#include "filters/parameters/common_parameters.h"
#include "shadergen/equivalents.h"

#include <cmath>
#include <numeric>

// Across an upright edge or line, a blur of a picture is a blur of one row.

namespace sfumato {
namespace {

using Row = std::vector<double>;

/// Bilinear and clamped, at a place in texels from the row's start.
double readAt(const Row& row, double place)
{
    const double index = std::clamp(place - 0.5, 0.0, static_cast<double>(row.size() - 1));
    const auto left = static_cast<std::size_t>(index);
    return std::lerp(row[left], row[std::min(left + 1, row.size() - 1)], index - static_cast<double>(left));
}

Row drawn(const Row& source, std::span<const KawaseReads> pass, double offset, std::size_t length)
{
    Row target(length);
    for (std::size_t index = 0; index < length; ++index) {
        const double centre = (static_cast<double>(index) + 0.5) * source.size() / length;
        for (const KawaseReads& reads : pass)
            target[index] += reads.share / 2 *
                             (readAt(source, centre - reads.x * offset) + readAt(source, centre + reads.x * offset));
    }
    return target;
}

Row blurred(Row row, const DualKawase& kawase)
{
    for (int pass = 0; pass < kawase.passes; ++pass)
        row = drawn(row, halvingReads, kawase.offset, row.size() / 2);
    for (int pass = 0; pass < kawase.passes; ++pass)
        row = drawn(row, doublingReads, kawase.offset, row.size() * 2);
    return row;
}

/// What `kernel` makes of a line at `place`.
Row lineThrough(const HalfKernel& kernel, int place, int length)
{
    Row row(length);
    for (int index = 0; index < length; ++index)
        row[index] = std::abs(index - place) < std::ssize(kernel) ? kernel[std::abs(index - place)] : 0;
    return row;
}

/// The same for an edge, with white from `place` on.
Row edgeThrough(const HalfKernel& kernel, int place, int length)
{
    const double beforeTheRow =
        std::accumulate(kernel.begin() + std::min<std::ptrdiff_t>(place + 1, std::ssize(kernel)), kernel.end(), 0.0);
    Row row = lineThrough(kernel, place, length);
    std::inclusive_scan(row.begin(), row.end(), row.begin(), std::plus(), beforeTheRow);
    return row;
}

HalfKernel wholeBell(double sigma)
{
    return gaussianWeights(sigma, 2 * automaticRadius(sigma));
}

/// Raises the score's errors to those of a blurred edge and line that lay at `place`.
void measure(BlurScore& score, const Row& edge, const Row& line, const HalfKernel& bell, int place)
{
    const auto length = static_cast<int>(edge.size());
    const Row trueEdge = edgeThrough(bell, place, length);
    const Row trueLine = lineThrough(bell, place, length);
    for (int index = 0; index < length; ++index) {
        score.edgeError = std::max(score.edgeError, 255 * std::abs(edge[index] - trueEdge[index]));
        score.lineError = std::max(score.lineError, std::abs(line[index] - trueLine[index]) / bell[0]);
    }
}

BlurScore scoreOfGaussian(double sigma, TapLayout layout)
{
    const BlurKernel kernel{.sigma = sigma, .radius = automaticRadius(sigma)};
    BlurScore score{.draws = 2, .readsPerPixel = readsPerPixel({kernel}, layout)};
    const HalfKernel weights = kernel.weights();
    const int place = kernel.radius + 1;
    measure(score, edgeThrough(weights, place, 2 * place + 1), lineThrough(weights, place, 2 * place + 1),
            wholeBell(sigma), place);
    return score;
}

BlurScore scoreOfKawase(const DualKawase& kawase)
{
    BlurScore score{.draws = 2 * kawase.passes, .readsPerPixel = kawase.readsPerPixel()};
    // Further passes only enlarge the same shape, so a smaller model has the same errors.
    constexpr int mostModelledPasses = 5;
    DualKawase model = kawase;
    if (kawase.passes > mostModelledPasses) {
        model.passes = mostModelledPasses;
        model.sigma *= model.effectiveSigma() / kawase.effectiveSigma();
    }
    const HalfKernel bell = wholeBell(model.sigma);
    // The result depends on where the edge lies in a texel of the smallest level.
    const int texel = 1 << model.passes;
    const int length = 2 * texel * static_cast<int>(3 * model.offset + 6);
    for (int place = length / 2; place < length / 2 + texel; ++place)
        measure(score, blurred(edgeThrough({1}, place, length), model), blurred(lineThrough({1}, place, length), model),
                bell, place);
    return score;
}

} // namespace

std::optional<Comparison> compareMethods(const Kernel& kernel, TapLayout layout)
{
    const auto* given = std::get_if<DualKawase>(&kernel);
    const QSizeF sigma = given ? QSizeF(given->sigma, given->sigma) : equivalentSigmas(kernel);
    if (sigma.width() != sigma.height() || sigma.width() > largestSigma)
        return {};
    const DualKawase kawase = given ? *given : DualKawase::fittedTo(sigma.width());
    return Comparison{kawase, scoreOfGaussian(kawase.sigma, layout), scoreOfKawase(kawase)};
}

} // namespace sfumato
