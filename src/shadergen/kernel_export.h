#pragma once

#include "shadergen/shader_taps.h"

namespace sfumato {

/// What a kernel can be exported as: "json", "glsl", "hlsl" and "unity".
const std::vector<Choice>& kernelFormats();

struct KernelFile {
    QString name; ///< Such as "SfumatoBlur.shader".
    QString text;
};

/// One file, or for Unity the shader and its C# component. Throws a UsageError for an unknown format.
std::vector<KernelFile> exportKernel(const BlurKernel& kernel, const QString& format, TapLayout layout);

/// The same as one text for a terminal or the clipboard. Of several files, each follows a line "// File: NAME".
QString exportKernelAsText(const BlurKernel& kernel, const QString& format, TapLayout layout);

/// For people: what the radius cuts off and what to do about it. Empty if nothing visible is lost.
QString cutOffWarning(const BlurKernel& kernel);

} // namespace sfumato
