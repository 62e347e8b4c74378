#include "filters/parts/local_mean.h"

#include "plan/convolve.h"

namespace sfumato {
namespace {

Rgb blurredColor(const Layer& layer, QSizeF sigma)
{
    return layer.with(gaussianBlur(layer.plan(), layer.field(), sigma)).color();
}

} // namespace

Rgb localMean(const Layer& layer, const Rgb& values, QSizeF sigma)
{
    return blurredColor(layer.withColor(values), sigma);
}

Rgb localDetail(const Layer& layer, QSizeF sigma)
{
    return eachChannel(std::minus(), layer.color(), blurredColor(layer, sigma));
}

} // namespace sfumato
