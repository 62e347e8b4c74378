#pragma once

#include "ui/canvas/canvas_tool.h"
#include "ui/shell/shell.h"

namespace sfumato {

/// Puts the tool on the canvas, and the keyboard with it. Null means panning.
void pickTool(const Shell& shell, CanvasTool* tool);

/// Adds a command, with a button in the tools bar, that picks the tool and is checked while it is in use.
void addToolCommand(Shell& shell, Command command, CanvasTool* tool);

} // namespace sfumato
