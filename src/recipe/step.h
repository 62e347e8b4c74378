#pragma once

#include "core/frame_range.h"
#include "filters/filter.h"
#include "mask/shape_type.h"

namespace sfumato {

struct Step;
using StepId = Id<Step>;

struct Step {
    const Filter* filter = nullptr; ///< An entry of allFilters().
    Arguments arguments;
    bool enabled = true;
    double opacity = 1;
    Mask mask;
    FrameRange frames;
    StepId id = StepId::fresh();

    /// The filter with its initial values.
    static Step of(const Filter& filter) { return {&filter, Arguments(filter.parameters)}; }
    /// Ignores the ids.
    bool operator==(const Step& other) const
    {
        return filter == other.filter && arguments == other.arguments && enabled == other.enabled &&
               opacity == other.opacity && mask == other.mask && frames == other.frames;
    }
};

/// The first step is applied first.
using Stack = QList<Step>;

} // namespace sfumato
