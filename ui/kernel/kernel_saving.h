#pragma once

#include "shadergen/kernel_export.h"

namespace sfumato {

struct Shell;

/// Asks where the first file is to go. Any others keep their names, on which Unity relies, and go beside it.
void saveKernelFiles(Shell& shell, const std::vector<KernelFile>& files);

} // namespace sfumato
