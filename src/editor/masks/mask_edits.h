#pragma once

#include "mask/shape.h"

namespace sfumato {

/// 1 wherever `mask` is 0 and the reverse, with every shape still editable.
Mask inverted(Mask mask);

/// The mask after a stroke that adds to it or, if the stroke erases, takes away from whatever shapes it has. However
/// brush and eraser alternate, they need no more than three shapes.
Mask painted(Mask mask, const Stroke& stroke);
/// The same with paint that stops at the edges in the picture.
Mask paintedWithinEdges(Mask mask, const Stroke& stroke);

} // namespace sfumato
