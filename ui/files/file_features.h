#pragma once

#include "ui/shell/shell.h"

namespace sfumato {

// Each is in the file of its name.
void installSaving(Shell& shell);
void installExportDialog(Shell& shell);
void installDragOut(Shell& shell);
void installBatchDialog(Shell& shell);
void installRecoveryOffer(Shell& shell);

} // namespace sfumato
