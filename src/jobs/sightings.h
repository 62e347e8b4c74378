#pragma once

#include "io/media/source.h"
#include "mask/shape.h"

namespace sfumato {

/// A find in one frame or page.
struct Sighting {
    Find find;
    QString title; ///< As findTitles() gives it.
    QRect box;     ///< Cut to the frame.
    int track = 1; ///< Counted from 1, in the order in which they start.
};

/// What the rules find, frame by frame. Blocks; throws Cancelled or an Error.
QList<Sighting> sightingsIn(const Source& source, const QList<Shape>& rules, const Progress& progress);

} // namespace sfumato
