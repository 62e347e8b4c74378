#pragma once

#include "io/source.h"
#include "mask/shape.h"

namespace sfumato {

/// A find in one frame or page.
struct Sighting {
    Find find;
    QString title; ///< As findTitles() gives it.
    QRect box;     ///< Cut to the frame.
    int frame = 1; ///< Counted from 1, as `track` is.
    int track = 1; ///< The same for finds that overlap from one frame of an animation to the next.
};

/// What the rules find, frame by frame. Blocks; throws Cancelled or an Error.
QList<Sighting> sightingsIn(const Source& source, const QList<Shape>& rules, const Progress& progress);

} // namespace sfumato
