#include "io/codecs/samples.h"

#include <algorithm>
#include <cmath>

namespace sfumato {
namespace {

using vips::VImage;

VImage firstBands(const VImage& image, int count)
{
    return image.bands() > count ? image.extract_band(0, VImage::option()->set("n", count)) : image;
}

VImage rounded16(const VImage& image)
{
    return (image + 0.5).cast(VIPS_FORMAT_USHORT);
}

ColorModel modelOf(const VImage& image)
{
    switch (image.interpretation()) {
    case VIPS_INTERPRETATION_LAB:
    case VIPS_INTERPRETATION_LABQ:
    case VIPS_INTERPRETATION_LABS:
        return ColorModel::Lab;
    case VIPS_INTERPRETATION_B_W:
    case VIPS_INTERPRETATION_GREY16:
        return ColorModel::Grey;
    case VIPS_INTERPRETATION_CMYK:
        return image.bands() >= 4 ? ColorModel::Cmyk : image.bands() == 3 ? ColorModel::Rgb : ColorModel::Grey;
    default:
        return image.bands() >= 3 ? ColorModel::Rgb : ColorModel::Grey;
    }
}

/// In ICC's 16-bit encoding.
VImage labSamples(const VImage& image)
{
    const VImage lab = firstBands(image.colourspace(VIPS_INTERPRETATION_LAB), 3);
    const VImage color = rounded16(lab.linear({655.35, 257, 257}, {0, 128 * 257, 128 * 257}));
    return image.bands() > 3 && image.format() == VIPS_FORMAT_SHORT ? color.bandjoin(rounded16(image[3] * 2)) : color;
}

VImage plainValues(const VImage& image, bool keepsFloats)
{
    if (image.format() == VIPS_FORMAT_UCHAR || image.format() == VIPS_FORMAT_USHORT)
        return image;
    if (vips_band_format_isint(image.format())) {
        const double levels = std::exp2(8 * vips_format_sizeof(image.format()));
        const double lowest = vips_band_format_isuint(image.format()) ? 0 : -levels / 2;
        return rounded16((image - lowest) * (65'535 / (levels - 1)));
    }
    const VImage values = image.cast(VIPS_FORMAT_FLOAT);
    return keepsFloats ? values : rounded16(values * 65'535);
}

} // namespace

Samples plainSamples(const VImage& stored, bool keepsFloats)
{
    // TIFF's logarithmic encoding arrives as XYZ.
    const VImage image =
        stored.interpretation() == VIPS_INTERPRETATION_XYZ ? stored.colourspace(VIPS_INTERPRETATION_scRGB) : stored;
    const ColorModel model = modelOf(image);
    const int colors = colorChannels(model);
    const VImage pixels = model == ColorModel::Lab
                              ? labSamples(image)
                              : plainValues(firstBands(image, colors + 1), keepsFloats && model != ColorModel::Cmyk);
    return {pixels, {model, pixels.bands() > colors, 8 * static_cast<int>(vips_format_sizeof(pixels.format()))}};
}

void makeFinite(std::span<float> samples, SampleLayout layout)
{
    constexpr float largestHalf = 65'504; // What overflowed in a half float was at least this.
    for (float& value : samples)
        value = std::isnan(value) ? 0 : std::isinf(value) ? std::copysign(largestHalf, value) : value;
    const std::size_t colors = colorChannels(layout.model);
    for (std::size_t alpha = colors; layout.hasAlpha && alpha < samples.size(); alpha += colors + 1)
        samples[alpha] = std::clamp(samples[alpha], 0.0F, 1.0F);
}

} // namespace sfumato
