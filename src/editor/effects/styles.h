#pragma once

#include "marks/mark.h"
#include "recipe/step.h"

namespace sfumato {

// Tools start with the style that they were last given. For the GUI thread.

Step styledRedaction();
/// Takes the look of a redaction that the user has just changed.
void rememberStyle(const Step& redaction);

Mark styledMark(const MarkType& type);
void rememberStyle(const Mark& mark);

/// Whether a row of a mark says how it looks, and not where it is or what it reads.
bool isStyle(const Parameter& row);

} // namespace sfumato
