#pragma once

#include "filters/parameter.h"
#include "plan/gaussian.h"

namespace sfumato {

/// One texture read on each side of the centre, `offset` texels away; at offset 0, one read in all.
struct ShaderTap {
    double offset = 0;
    double weight = 0;
};

/// Merged taps let bilinear filtering read two neighbouring texels at once. The result is the same.
enum class TapLayout { Separate, Merged };

/// One axis of a blur as a shader would run it. The fields are the `blur` filter's parameters, within their ranges.
struct BlurKernel {
    double sigma = 0;
    int radius = 0;
    int iterations = 1;
    double spread = 1;
    int downsample = 1;

    /// From the arguments of a `blur` step.
    static BlurKernel of(const Arguments& blur, Qt::Orientation axis = Qt::Horizontal);

    /// From the centre to the radius.
    [[nodiscard]] HalfKernel weights() const;
    /// From the centre outwards.
    [[nodiscard]] std::vector<ShaderTap> taps(TapLayout layout) const;

    /// The standard deviation of the whole blur in pixels of the picture, after radius, iterations, spread and
    /// downsample.
    [[nodiscard]] double effectiveSigma() const;
    /// Whether this is simply the Gaussian of `sigma`: nothing cut off, repeated, spread or downsampled.
    [[nodiscard]] bool isPlain() const;

    /// The share of the bell curve's weight that lies beyond the radius.
    [[nodiscard]] double shareCutOff() const;
    /// Whether that share is enough to show.
    [[nodiscard]] bool isCutOff() const;

    [[nodiscard]] int readsPerPass(TapLayout layout) const;
    /// Texture reads for each pixel of the picture over all passes, shrinking and enlarging included.
    [[nodiscard]] double readsPerPixel(TapLayout layout) const;
};

} // namespace sfumato
