#pragma once

#include "core/image.h"
#include "core/progress.h"

#include <QPolygonF>

#include <span>

namespace sfumato {

// Mattes are 8-bit grey, white on the subject, and stretch over the whole picture. They have its size, shrunk to at
// most 2048 pixels a side. Both functions are thread-safe, and throw Cancelled, or an Error if a model is missing or
// damaged.

/// The people who stand out in the picture, with a soft edge that follows hair. All black if there are none.
Image findSubject(const Image& picture, const Progress& progress = {});

/// A stroke or a click, in the picture's pixels.
struct SubjectHint {
    QPolygonF points;
    double size = 0; ///< The brush's diameter.
    bool background = false;
};

/// A background hint never adds to the matte, and a subject hint never takes from it.
///
/// A single point on a person picks or drops that person. Any other hint is a stroke, which needs no model: it takes
/// what it covers and what belongs with that, up to the nearest edges and at most a fifth of the picture's longer side
/// from the brush. Only on a null or black matte does a subject stroke take a whole object, however far it reaches.
/// It spreads over none of the `earlier` hints that say the opposite.
Image correctSubject(const Image& picture, const Image& matte, const SubjectHint& hint, const Progress& progress = {},
                     std::span<const SubjectHint> earlier = {});

} // namespace sfumato
