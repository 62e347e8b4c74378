#pragma once

#include "filters/filter.h"

namespace sfumato {

// Each is defined in the file of its name and listed in allFilters().
Filter blurFilter();
Filter redactFilter();

} // namespace sfumato
