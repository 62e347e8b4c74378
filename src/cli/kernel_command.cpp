#include "cli/commands.h"
#include "cli/terminal.h"
#include "shadergen/kernel_export.h"

namespace sfumato {

ExitCode runKernel(const KernelCall& call)
{
    const BlurKernel kernel = BlurKernel::of(call.blur);
    printResult(exportKernelAsText(kernel, call.format, call.mergeTaps ? TapLayout::Merged : TapLayout::Separate));
    if (const QString warning = cutOffWarning(kernel); !warning.isEmpty())
        printMessage(warning);
    return Success;
}

} // namespace sfumato
