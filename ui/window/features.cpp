#include "ui/window/features.h"

namespace sfumato {

void installFeatures(Shell& shell)
{
    installFileCommands(shell);
    installQuickExport(shell);

    installEditCommands(shell);
    installStackCommands(shell);

    installViewCommands(shell);
    installHistoryPanel(shell);

    installPreferences(shell);
    installStatusBar(shell);
    installHelpCommands(shell);
}

} // namespace sfumato
