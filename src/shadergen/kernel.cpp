#include "shadergen/kernel.h"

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

/// Pairs texels rather than taps, which stays exact at any spread.
std::vector<ShaderTap> pairedTexels(HalfKernel texels)
{
    std::vector<ShaderTap> taps{{0, texels[0]}};
    texels.push_back(0);
    for (std::size_t i = 1; i + 1 < texels.size(); ++i) {
        if (texels[i] == 0)
            continue;
        const double weight = texels[i] + texels[i + 1];
        taps.push_back({static_cast<double>(i) + texels[i + 1] / weight, weight});
        ++i;
    }
    return taps;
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

std::vector<ShaderTap> BlurKernel::taps(TapLayout layout) const
{
    if (layout == TapLayout::Merged)
        return pairedTexels(spreadOut(weights(), spread));
    std::vector<ShaderTap> separate;
    for (const double weight : weights())
        separate.push_back({static_cast<double>(separate.size()) * spread, weight});
    return separate;
}

double BlurKernel::effectiveSigma() const
{
    const double passes = iterations * varianceOf(spreadOut(weights(), spread));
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

int BlurKernel::readsPerPass(TapLayout layout) const
{
    return 2 * static_cast<int>(taps(layout).size()) - 1;
}

double BlurKernel::readsPerPixel(TapLayout layout) const
{
    const int resampling = downsample > 1 ? 2 : 0;
    return 2.0 * iterations * readsPerPass(layout) / (downsample * downsample) + resampling;
}

} // namespace sfumato
