#pragma once

#include "filters/parts/blur_kernel.h"

namespace sfumato {

/// One texture read on each side of the centre, `offset` texels away; at offset 0, one read in all.
struct ShaderTap {
    double offset = 0;
    double weight = 0;
};

/// Merged taps let bilinear filtering read two neighbouring texels at once. The result is the same.
enum class TapLayout { Separate, Merged };

/// From the centre outwards.
std::vector<ShaderTap> shaderTaps(const BlurKernel& kernel, TapLayout layout);

int readsPerPass(const BlurKernel& kernel, TapLayout layout);
/// Texture reads for each pixel of the picture over all passes, shrinking and enlarging included.
double readsPerPixel(const GaussianKernels& kernels, TapLayout layout);

} // namespace sfumato
