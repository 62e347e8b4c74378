#include "shadergen/template_fields.h"

namespace sfumato {
namespace {

/// Enough digits for a 32-bit float, and always with a point, without which Godot 3 reads no exponent.
QString floatLiteral(double value)
{
    QString digits = QString::number(static_cast<float>(value), 'g', 9);
    return digits.contains('.') ? digits : digits.insert(digits.section('e', 0, 0).size(), ".0");
}

QString literalList(const std::vector<ShaderTap>& taps, double ShaderTap::* member)
{
    constexpr std::size_t perLine = 6;
    QString list;
    for (std::size_t i = 0; i < taps.size(); ++i)
        list += (i == 0 ? "" : i % perLine == 0 ? ",\n" : ", ") + floatLiteral(taps[i].*member);
    return list;
}

/// With offsets in units of the spread, which engines keep as a setting.
std::vector<ShaderTap> unspreadTaps(const BlurKernel& kernel, TapLayout layout)
{
    std::vector<ShaderTap> taps = shaderTaps(kernel, layout);
    for (ShaderTap& tap : taps)
        tap.offset /= kernel.spread;
    return taps;
}

ShaderMethod methodOf(const GaussianKernels& kernels, TapLayout layout)
{
    const BlurKernel& x = kernels.horizontal;
    const BlurKernel& y = kernels.vertical;
    const std::vector<ShaderTap> horizontal = unspreadTaps(x, layout);
    const std::vector<ShaderTap> vertical = unspreadTaps(y, layout);
    std::vector<ShaderTap> all = horizontal;
    if (!kernels.isRound())
        all.insert(all.end(), vertical.begin(), vertical.end());
    const auto both = [&](double first, double second) {
        return kernels.isRound() ? QString::number(first) : QString("%1 by %2").arg(first).arg(second);
    };
    const QString summary = QString("Gaussian blur from Sfumato: sigma %1, radius %2, texture reads a pass: %3.")
                                .arg(both(x.sigma, y.sigma), both(x.radius, y.radius),
                                     both(readsPerPass(x, layout), readsPerPass(y, layout)));
    return {"gaussian",
            {"Horizontal", "Vertical", "Reduce", "Enlarge"},
            {{"NAME", "Blur"},
             {"LOWER_NAME", "blur"},
             {"SUMMARY", summary},
             {"COUNT", QString::number(all.size())},
             {"X_TAPS", QString("0, %1").arg(horizontal.size())},
             {"Y_TAPS", QString("%1, %2").arg(all.size() - vertical.size()).arg(all.size())},
             {"OFFSETS", literalList(all, &ShaderTap::offset)},
             {"WEIGHTS", literalList(all, &ShaderTap::weight)},
             {"ITERATIONS", QString::number(x.iterations)},
             {"SPREAD", floatLiteral(x.spread)},
             {"DOWNSAMPLE", QString::number(x.downsample)}}};
}

ShaderMethod methodOf(const DualKawase& kawase, TapLayout /*layout*/)
{
    const QString summary = QString("Dual Kawase blur from Sfumato: sigma %1, texture reads a pixel: %2.")
                                .arg(kawase.effectiveSigma(), 0, 'g', 4)
                                .arg(kawase.readsPerPixel(), 0, 'f', 1);
    return {"kawase",
            {"Down", "Up"},
            {{"NAME", "Kawase"},
             {"LOWER_NAME", "kawase"},
             {"SUMMARY", summary},
             {"PASSES", QString::number(kawase.passes)},
             {"OFFSET", floatLiteral(kawase.offset)}}};
}

} // namespace

ShaderMethod shaderMethodOf(const ShaderBlur& blur)
{
    return std::visit([&](const auto& kernel) { return methodOf(kernel, blur.layout); }, blur.kernel);
}

} // namespace sfumato
