#include "cli/commands.h"
#include "cli/terminal.h"
#include "core/text.h"
#include "recipe/values.h"
#include "shadergen/kernel_export.h"

namespace sfumato {
namespace {

Step stepOf(const KernelCall& call)
{
    Step step = Step::of(*call.filter);
    for (const auto& [name, typed] : call.typed.asKeyValueRange()) {
        const auto row = std::ranges::find(step.filter->parameters, name, &Parameter::name);
        if (row == step.filter->parameters.end())
            throw UsageError(Text::tr("--%1 goes only with --method %2")
                                 .arg(name, step.filter == &plainBlurFilter() ? "kawase" : "gaussian"));
        step.arguments.set(name, parseValue(*row, typed));
    }
    return step;
}

} // namespace

ExitCode runKernel(const KernelCall& call)
{
    const ShaderBlur blur = ShaderBlur::of(stepOf(call), call.mergeTaps ? TapLayout::Merged : TapLayout::Separate);
    printResult(exportKernelAsText(blur, call.format));
    if (const QString warning = kernelWarning(blur.kernel); !warning.isEmpty())
        printMessage(warning);
    return Success;
}

} // namespace sfumato
