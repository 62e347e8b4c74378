#include "plan/gaussian.h"

#include <cmath>

namespace sfumato {

int automaticRadius(double sigma)
{
    return static_cast<int>(std::ceil(4 * sigma));
}

HalfKernel gaussianWeights(double sigma, std::optional<int> radius)
{
    HalfKernel weights{1};
    if (sigma == 0)
        return weights;
    double sum = 1;
    for (int i = 1; i <= radius.value_or(automaticRadius(sigma)); ++i) {
        weights.push_back(std::exp(-0.5 * (i / sigma) * (i / sigma)));
        sum += 2 * weights.back();
    }
    for (double& weight : weights)
        weight /= sum;
    return weights;
}

HalfKernel spreadOut(const HalfKernel& kernel, double spread)
{
    const double reach = static_cast<double>(kernel.size() - 1) * spread;
    HalfKernel result(static_cast<std::size_t>(std::ceil(reach)) + 1);
    result[0] = kernel[0];
    for (std::size_t i = 1; i < kernel.size(); ++i) {
        const double position = static_cast<double>(i) * spread;
        const auto left = static_cast<std::size_t>(position);
        const double share = position - static_cast<double>(left);
        // The centre also gets the share of the tap's mirror image.
        result[left] += kernel[i] * (1 - share) * (left == 0 ? 2 : 1);
        if (share > 0)
            result[left + 1] += kernel[i] * share;
    }
    return result;
}

double varianceOf(const HalfKernel& kernel)
{
    double variance = 0;
    for (std::size_t i = 1; i < kernel.size(); ++i)
        variance += 2 * kernel[i] * static_cast<double>(i * i);
    return variance;
}

HalfKernel gaussianOfVariance(double variance)
{
    if (variance > 0 && variance < 0.4)
        return {1 - variance, variance / 2};
    return gaussianWeights(std::sqrt(variance));
}

} // namespace sfumato
