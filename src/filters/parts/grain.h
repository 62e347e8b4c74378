#pragma once

#include "filters/filter_input.h"

namespace sfumato {

/// `grain`, in levels, or `auto` for that of the step's input.
Parameter grainParameter();

/// Gives `blurred` the grain that the input's `grain` asks for, less what is left of the picture's own after a blur of
/// `sigma` pixels and the step's blend. Where sigma is 0 nothing changes.
Layer withGrain(const FilterInput& input, const Layer& blurred, const Expr& sigma);

} // namespace sfumato
