#include "shadergen/kernel_export.h"

#include "core/error.h"
#include "core/phrases.h"
#include "core/text.h"
#include "shadergen/equivalents.h"

#include <QFile>
#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonObject>

namespace sfumato {
namespace {

/// Enough digits for a 32-bit float, and never read as an integer.
QString floatLiteral(double value)
{
    const QString digits = QString::number(static_cast<float>(value), 'g', 9);
    return digits.contains('.') || digits.contains('e') ? digits : digits + ".0";
}

QString literalList(const std::vector<double>& values)
{
    constexpr std::size_t perLine = 6;
    QString list;
    for (std::size_t i = 0; i < values.size(); ++i)
        list += (i == 0 ? "" : i % perLine == 0 ? ",\n    " : ", ") + floatLiteral(values[i]);
    return list;
}

KernelFile filledTemplate(const QString& name, const BlurKernel& kernel, TapLayout layout)
{
    std::vector<double> offsets;
    std::vector<double> weights;
    for (const ShaderTap& tap : shaderTaps(kernel, layout)) {
        offsets.push_back(tap.offset / kernel.spread);
        weights.push_back(tap.weight);
    }
    const std::pair<const char*, QString> fields[] = {
        {"@SUMMARY@", QString("Gaussian blur from Sfumato: sigma %1, radius %2, texture reads a pass: %3.")
                          .arg(kernel.sigma)
                          .arg(kernel.radius)
                          .arg(readsPerPass(kernel, layout))},
        {"@COUNT@", QString::number(weights.size())},
        {"@OFFSETS@", literalList(offsets)},
        {"@WEIGHTS@", literalList(weights)},
        {"@ITERATIONS@", QString::number(kernel.iterations)},
        {"@SPREAD@", floatLiteral(kernel.spread)},
        {"@DOWNSAMPLE@", QString::number(kernel.downsample)},
    };
    QFile source(":/resources/shader_templates/" + name);
    source.open(QIODevice::ReadOnly);
    QString text = QString::fromUtf8(source.readAll());
    for (const auto& [field, value] : fields)
        text.replace(field, value);
    return {name, text};
}

QString kernelJson(const BlurKernel& kernel, TapLayout layout)
{
    QJsonArray weights;
    for (const double weight : kernel.weights())
        weights.append(weight);
    QJsonArray taps;
    for (const ShaderTap& tap : shaderTaps(kernel, layout))
        taps.append(QJsonObject{{"offset", tap.offset}, {"weight", tap.weight}});
    QJsonObject equivalents;
    for (const BlurMeasure& measure : blurMeasures()) {
        const std::optional<double> value = measure.fromSigma(equivalentSigma(kernel));
        equivalents.insert(measure.name, value ? QJsonValue(*value) : QJsonValue());
    }
    QJsonObject json{{"sigma", kernel.sigma},
                     {"radius", kernel.radius},
                     {"weights", weights},
                     {"iterations", kernel.iterations},
                     {"spread", kernel.spread},
                     {"downsample", kernel.downsample},
                     {"effective-sigma", kernel.effectiveSigma()},
                     {"cut-off", kernel.shareCutOff()},
                     {"reads-per-pass", readsPerPass(kernel, layout)},
                     {"reads-per-pixel", readsPerPixel(kernel, layout)},
                     {"equivalents", equivalents}};
    if (layout == TapLayout::Merged)
        json.insert("merged-taps", taps);
    return QString::fromUtf8(QJsonDocument(json).toJson());
}

} // namespace

const std::vector<Choice>& kernelFormats()
{
    static const std::vector<Choice> formats{{"json", "JSON"}, {"glsl", "GLSL"}, {"hlsl", "HLSL"}, {"unity", "Unity"}};
    return formats;
}

std::vector<KernelFile> exportKernel(const BlurKernel& kernel, const QString& format, TapLayout layout)
{
    if (format == "json")
        return {{"blur.json", kernelJson(kernel, layout)}};
    if (format == "glsl" || format == "hlsl")
        return {filledTemplate("blur." + format, kernel, layout)};
    if (format == "unity")
        return {filledTemplate("SfumatoBlur.shader", kernel, layout), filledTemplate("SfumatoBlur.cs", kernel, layout)};
    throw UsageError(
        Text::tr("unknown format %1; use %2").arg(quotedInput(format), alternatives(namesOf(kernelFormats()))));
}

QString exportKernelAsText(const BlurKernel& kernel, const QString& format, TapLayout layout)
{
    const std::vector<KernelFile> files = exportKernel(kernel, format, layout);
    QStringList parts;
    for (const KernelFile& file : files)
        parts << (files.size() > 1 ? "// File: " + file.name + '\n' + file.text : file.text);
    return parts.join('\n');
}

QString cutOffWarning(const BlurKernel& kernel)
{
    if (!kernel.isCutOff())
        return {};
    return Text::tr("Radius %1 cuts off %2% of the bell curve, so the blur is narrower and squarer than sigma %3 "
                    "promises. Radius %4 keeps all of it.")
        .arg(kernel.radius)
        .arg(100 * kernel.shareCutOff(), 0, 'f', kernel.shareCutOff() < 0.01 ? 2 : 1)
        .arg(kernel.sigma)
        .arg(automaticRadius(kernel.sigma));
}

} // namespace sfumato
