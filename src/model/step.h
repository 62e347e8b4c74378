#pragma once

#include "filters/filter.h"
#include "model/mask.h"

namespace sfumato {

struct Step {
    const Filter* filter = nullptr; ///< An entry of allFilters().
    Arguments arguments;
    bool enabled = true;
    double opacity = 1;
    Mask mask;

    /// The filter with its initial values.
    static Step of(const Filter& filter) { return {&filter, Arguments(filter.parameters)}; }
    bool operator==(const Step&) const = default;
};

/// The first step is applied first.
using Stack = QList<Step>;

} // namespace sfumato
