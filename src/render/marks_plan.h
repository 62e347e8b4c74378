#pragma once

#include "plan/layer.h"
#include "recipe/recipe.h"

namespace sfumato {

/// Draws the marks at the size of the layer, which shows the crop before it is turned and flipped.
Layer withMarks(const Layer& layer, const Recipe& recipe);

} // namespace sfumato
