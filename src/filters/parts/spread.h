#pragma once

#include "plan/plan.h"

namespace sfumato {

/// What becomes of a sharp corner as a shape spreads.
enum class Corners { Round, Square };

/// Moves the outline of a one-channel `coverage`, outside which lies nothing, outwards by `distance` pixels, or
/// inwards if that is negative. The bounds grow to hold the result. Round is a 16-gon, within 3% and a pixel of the
/// circle. The cost follows the logarithm of the distance.
Field spreadBy(Plan& plan, const Field& coverage, QSizeF distance, Corners corners);

} // namespace sfumato
