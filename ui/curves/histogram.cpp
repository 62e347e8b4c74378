#include "ui/curves/histogram.h"

#include <algorithm>
#include <cmath>

namespace sfumato {

std::array<Histogram, 4> histogramsOf(const QImage& image)
{
    std::array<Histogram, 4> histograms{};
    const QImage pixels = image.convertToFormat(QImage::Format_RGBA8888);
    for (int y = 0; y < pixels.height(); ++y) {
        const uchar* pixel = pixels.constScanLine(y);
        for (int x = 0; x < pixels.width(); ++x, pixel += 4) {
            for (int channel = 0; channel < 3; ++channel) {
                const std::size_t bin = pixel[channel] * Histogram().size() / 256;
                histograms[0][bin] += pixel[3];
                histograms[channel + 1][bin] += pixel[3];
            }
        }
    }
    for (Histogram& histogram : histograms) {
        const double tallest = std::max(1.0, std::ranges::max(histogram));
        for (double& height : histogram)
            height = std::sqrt(height / tallest);
    }
    return histograms;
}

} // namespace sfumato
