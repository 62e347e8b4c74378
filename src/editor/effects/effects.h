#pragma once

#include "editor/document.h"

namespace sfumato {

/// The step of a built-in preset, for a command that makes a whole effect. If the picture is cropped or turned, its
/// shapes lie in what shows as they would in the whole picture.
Step effectStep(const Document& document, const QString& preset);

} // namespace sfumato
