#pragma once

#include "editor/document.h"

namespace sfumato {

/// Adds the preset `depth-of-field`, and moves its focus onto the subject if that turns out to lie beyond it. One entry
/// in the history.
void addDepthOfField(Document& document);

/// Focuses a step that blurs by distance on what lies at `position`, once the distances are known.
void focusAt(Document& document, StepId step, QPointF position);

/// The share of the picture in each of `count` equal ranges of the mask's values. Blocks.
std::vector<double> distanceHistogram(const Mask& mask, QSize source, int count);

} // namespace sfumato
