#include "ui/window/features.h"

#include "ui/curves/curves_section.h"
#include "ui/files/file_features.h"
#include "ui/kernel/kernel_panel.h"
#include "ui/presets/presets_panel.h"

namespace sfumato {

void installFeatures(Shell& shell)
{
    installFileCommands(shell);
    installSaving(shell);
    installExportDialog(shell);
    installDragOut(shell);
    installBatchDialog(shell);
    installRecoveryOffer(shell);

    installEditCommands(shell);
    installStackCommands(shell);
    installMaskCommands(shell);
    installFramingCommands(shell);
    installPanTool(shell);

    installViewCommands(shell);
    installHistoryPanel(shell);
    installPresets(shell);
    installKernelPanel(shell);
    installCurves(shell);

    installPreferences(shell);
    installStatusBar(shell);
    installHelpCommands(shell);
}

} // namespace sfumato
