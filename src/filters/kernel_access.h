#pragma once

#include "filters/parts/blur_kernel.h"
#include "filters/parts/dual_kawase.h"

namespace sfumato {

/// A blur in the terms that a shader runs it.
using Kernel = std::variant<GaussianKernels, DualKawase>;

/// Between a filter's arguments and its kernel.
struct KernelAccess {
    Kernel (*read)(const Arguments&);
    /// The arguments with the kernel made the filter's plain one of `sigma`.
    Arguments (*withSigma)(Arguments, double sigma);
    double largestSigma;
};

} // namespace sfumato
