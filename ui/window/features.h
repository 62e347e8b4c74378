#pragma once

#include "ui/shell/shell.h"

namespace sfumato {

/// Gives the bare window all its commands, panels and tools.
void installFeatures(Shell& shell);

// The window's own features, each in the file of its name.
void installFileCommands(Shell& shell);
void installEditCommands(Shell& shell);
void installStackCommands(Shell& shell);
void installMaskCommands(Shell& shell);
void installFramingCommands(Shell& shell);
void installPanTool(Shell& shell);
void installViewCommands(Shell& shell);
void installHelpCommands(Shell& shell);
void installPreferences(Shell& shell);
void installHistoryPanel(Shell& shell);
void installStatusBar(Shell& shell);

} // namespace sfumato
