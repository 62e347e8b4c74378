#include "filters/parts/blur_kernel.h"

#include <cmath>
#include <numeric>

namespace sfumato {
namespace {

/// What averaging blocks and enlarging them bilinearly adds, in the mean over a block's pixels.
double resamplingVariance(int factor)
{
    double enlarging = 0;
    for (int pixel = 0; pixel < factor; ++pixel) {
        const double share = std::abs((pixel + 0.5) / factor - 0.5);
        enlarging += share * (1 - share) * factor;
    }
    return (factor * factor - 1) / 12.0 + enlarging;
}

} // namespace

BlurKernel BlurKernel::of(const Arguments& blur, Qt::Orientation axis)
{
    const double sigma = blur.number(axis == Qt::Vertical && !blur.isAutomatic("sigma-y") ? "sigma-y" : "sigma");
    return {.sigma = sigma,
            .radius = blur.isAutomatic("radius") || sigma == 0 ? automaticRadius(sigma) : blur.integer("radius"),
            .iterations = blur.integer("iterations"),
            .spread = blur.number("spread"),
            .downsample = blur.integer("downsample")};
}

HalfKernel BlurKernel::weights() const
{
    return gaussianWeights(sigma, radius);
}

double BlurKernel::effectiveSigma() const
{
    const double passes = iterations * varianceOf(pixelWeights());
    return std::sqrt(passes * downsample * downsample + resamplingVariance(downsample));
}

bool BlurKernel::isPlain() const
{
    return !isCutOff() && iterations == 1 && spread == 1 && downsample == 1;
}

double BlurKernel::shareCutOff() const
{
    const HalfKernel whole = gaussianWeights(sigma, std::max(radius, 2 * automaticRadius(sigma)));
    return 2 *
           std::accumulate(whole.begin() + std::min<std::ptrdiff_t>(radius + 1, std::ssize(whole)), whole.end(), 0.0);
}

bool BlurKernel::isCutOff() const
{
    // About 3.5 sigma. In linear light a loss of this much beside a bright edge is one 8-bit level near black.
    constexpr double visibleShare = 0.0005;
    return shareCutOff() > visibleShare;
}

} // namespace sfumato
