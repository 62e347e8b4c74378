#pragma once

#include "marks/coats.h"
#include "plan/raster.h"

#include <QTransform>

#include <memory>

namespace sfumato {

/// The coats as they look on black and on white paper, in the first three of four channels. From those two, their
/// look on any picture follows.
struct InkSheets {
    std::shared_ptr<const Raster> onBlack;
    std::shared_ptr<const Raster> onWhite;
};

/// The colours must be in the picture's own space.
InkSheets rasterizeCoats(const QList<Coat>& coats, const QTransform& placement);

} // namespace sfumato
