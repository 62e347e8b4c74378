#pragma once

#include "jobs/batch.h"
#include "jobs/shape_finder.h"
#include "mask/finds.h"

namespace sfumato {

/// One picture of a batch as it would be written, for the user to look at first. It holds no more than a thumbnail.
struct ReviewedItem {
    BatchItem item; ///< With `reviewed` set, unless there is a failure.
    int frames = 1; ///< How many are to be written. The pictures and finds are those of the first.
    QSize size;
    QImage thumbnail;
    QStringList warnings;
    QString failure;

    [[nodiscard]] const Stack& stack() const { return item.reviewed->first.stack; }
    [[nodiscard]] FindCount finds() const;
};

/// Searches each picture. Those that most need a look come first: failures, then warnings, then doubtful finds.
/// Writes nothing. Blocks; throws Cancelled.
QList<ReviewedItem> reviewBatch(Engine& engine, const Batch& batch, const Progress& progress = {});

/// After its recipe was corrected: brings the rest up to date. Throws Cancelled or an Error.
ReviewedItem reviewedAgain(Engine& engine, ReviewedItem reviewed, const Footage& footage, ShapeFinder& finder,
                           const Progress& progress);

/// The stack's result in the first frame, with no framing and cut to the source, at most as large as `bounds`.
QImage reviewPicture(Engine& engine, const Source& source, const Stack& stack, QSize bounds, const Progress& progress);

} // namespace sfumato
