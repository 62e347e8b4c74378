#pragma once

#include "core/image.h"
#include "core/progress.h"

#include <QPolygonF>

#include <vector>

namespace sfumato {

struct EdgeStroke {
    QPolygonF line; ///< Along the middle, in the picture's pixels.
    QRect area;     ///< Of the matte, and inside it.
    /// What the stroke would paint in that area if it ignored the picture, row by row.
    std::vector<float> paint;
    bool erases = false;
};

/// The size of the mattes for a picture.
QSize matteSizeFor(QSize picture);

/// Paints only what can be reached from the stroke's middle without a marked change of colour. `matte` may be null.
Image paintWithinEdges(const Image& picture, const Image& matte, const EdgeStroke& stroke,
                       const Progress& progress = {});

} // namespace sfumato
