#pragma once

#include "editor/document.h"

namespace sfumato {

/// Hides the text that lies under a box of that step wherever it occurs, on every frame or page, and tells in how many
/// more places that was. A late edit, so exits and Undo wait for it.
void hideEverywhere(Document& document, const Step& step, const Shape& box,
                    const std::function<void(int places)>& tell);

} // namespace sfumato
