#pragma once

#include <optional>
#include <vector>

namespace sfumato {

/// Weights of a symmetric kernel, from the centre outwards.
using HalfKernel = std::vector<double>;

/// The radius that `auto` stands for: ceil(4 sigma).
int automaticRadius(double sigma);

/// exp(-i²/2σ²) for i in 0..radius, scaled so that both sides together sum to 1. Sigma 0 gives the single weight 1.
HalfKernel gaussianWeights(double sigma, std::optional<int> radius = {});

/// The kernel that reading taps `spread` pixels apart by linear interpolation amounts to.
HalfKernel spreadOut(const HalfKernel& kernel, double spread);

double varianceOf(const HalfKernel& kernel);

/// A Gaussian that has this variance even where it is so narrow that sampling the bell would lose it.
HalfKernel gaussianOfVariance(double variance);

} // namespace sfumato
