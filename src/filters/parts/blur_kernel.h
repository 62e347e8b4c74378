#pragma once

#include "filters/parameters/parameter.h"
#include "plan/gaussian.h"

namespace sfumato {

/// One axis of a blur. The fields are the `blur` filter's parameters, within their ranges.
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
    /// What each pixel weighs in one pass, once the taps are spread.
    [[nodiscard]] HalfKernel pixelWeights() const { return spreadOut(weights(), spread); }

    /// The standard deviation of the whole blur in pixels of the picture, after radius, iterations, spread and
    /// downsample.
    [[nodiscard]] double effectiveSigma() const;
    /// Whether this is simply the Gaussian of `sigma`: nothing cut off, repeated, spread or downsampled.
    [[nodiscard]] bool isPlain() const;

    /// The share of the bell curve's weight that lies beyond the radius.
    [[nodiscard]] double shareCutOff() const;
    /// Whether that share is enough to show.
    [[nodiscard]] bool isCutOff() const;
};

struct GaussianKernels {
    BlurKernel horizontal;
    BlurKernel vertical = horizontal;

    /// From the arguments of a `blur` step.
    static GaussianKernels of(const Arguments& blur)
    {
        return {BlurKernel::of(blur, Qt::Horizontal), BlurKernel::of(blur, Qt::Vertical)};
    }
    [[nodiscard]] bool isRound() const { return horizontal.sigma == vertical.sigma; }
};

} // namespace sfumato
