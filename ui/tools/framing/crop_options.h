#pragma once

#include "ui/tools/framing/crop_tool.h"

namespace sfumato {

/// The crop's aspect ratio and numbers, for the tool bar.
QWidget* cropOptions(CropTool& tool, Workspace& workspace, Canvas& canvas);

} // namespace sfumato
