#pragma once

#include "plan/plan.h"

namespace sfumato {

/// The mean over a disc around each pixel, with clamped edges. The rim is as soft as a Gaussian of half a pixel; past a
/// radius of 12 the work moves to a coarser grid, where the rim softens in proportion and the cost stops growing.
Field discBlur(Plan& plan, const Field& field, double radius);

} // namespace sfumato
