#pragma once

#include "editor/masks/mask_editor.h"
#include "ui/canvas/canvas.h"
#include "ui/shell/announcer.h"
#include "ui/shell/commands.h"
#include "ui/stack/step_panel.h"

namespace sfumato {

/// Adds the mask tools, the effects that are made of a step and its mask, and the Mask panel.
void installMaskCommands(Commands& commands, MaskEditor& editor, Canvas& canvas, StepPanel& stepPanel,
                         const Announcer& announcer);

} // namespace sfumato
