#pragma once

#include "filters/parameters/parameter.h"

namespace sfumato {

/// Slider positions run from 0 to this.
constexpr int sliderSteps = 1000;

/// The round value that a position stands for. A logarithmic slider is even near its start, and from there on gives
/// each doubling the same length.
double sliderValue(const Parameter& parameter, int position);
int sliderPosition(const Parameter& parameter, double value);

} // namespace sfumato
