#pragma once

#include "recipe/recipe.h"

namespace sfumato {

/// What the history calls the change from one recipe to another: "Add Blur", "Blur: sigma 4 → 12".
QString changeName(const Recipe& before, const Recipe& after);

/// A value as people read it, without its unit. Empty for a curve, which has no short form.
QString displayText(const Parameter& parameter, const ParameterValue& value);

} // namespace sfumato
