#pragma once

#include "plan/layer.h"
#include "recipe/recipe.h"

namespace sfumato {

/// What only the renderer knows.
struct Circumstances {
    bool isOpaque = false;  ///< The source's alpha is to be ignored.
    bool hasDevice = false; ///< Whatever the CPU draws has to be sent there.
};

struct StackOptions {
    /// The size to which the source is scaled before any step reads it: its own, or smaller for a draft.
    QSize sourceSize;
    Circumstances circumstances;
    /// Keeps each step's input and mask, for renders that come again with one step changed.
    bool keepsSteps = false;
    bool limitsFloats = true; ///< To mostFloatLight. Only a plan that computes nothing with them can do without.
};

/// Adds the redactions and then the other steps to `plan`. Steps that are switched off are left out.
Layer planStack(Plan& plan, const Picture& picture, const Stack& stack, const StackOptions& options);

/// `changed`, which must equal `layer` outside the raster's support, at no more cost than that area has.
Layer changedWhere(const Raster& raster, const Layer& layer, const Layer& changed);

/// The masks of the redactions that are switched on.
QList<Mask> redactionMasks(const Stack& stack);

} // namespace sfumato
