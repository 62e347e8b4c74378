#pragma once

#include "ui/shell/shell.h"
#include "ui/tools/mask/mask_editor.h"

namespace sfumato {

class CanvasTool;
class SubjectTool;

/// The tools that commands hand over to.
struct MaskTools {
    MaskEditor& editor;
    CanvasTool& handles;
    SubjectTool& subject;
};

/// Adds the commands that make a whole effect, a step together with its mask, and those that load pictures as masks.
void installEffectCommands(Shell& shell, const MaskTools& tools);

/// Shows each step's mask in the list of steps.
void installMaskThumbnails(Shell& shell);

} // namespace sfumato
