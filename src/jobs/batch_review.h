#pragma once

#include "jobs/batch.h"
#include "jobs/shape_finder.h"
#include "mask/finds.h"

namespace sfumato {

/// One frame of a picture under review: the stack's result, with no framing and cut to the source.
struct ReviewedFrame {
    QImage picture; ///< May be smaller than `size`.
    QSize size;
    Stack stack; ///< With the shapes and finds of this frame.
};

/// One picture of a batch as it would be written, for the user to look at first. It holds no more than a thumbnail.
struct ReviewedItem {
    BatchItem item;          ///< With `reviewed` set, unless there is a failure.
    int frames = 1;          ///< How many are to be written.
    ReviewedFrame thumbnail; ///< Of the first.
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

/// The picture is at most as large as `bounds`. `stack` is answered. Throws likewise.
ReviewedFrame reviewFrame(Engine& engine, const Footage& footage, const Stack& stack, int frame, QSize bounds,
                          const Progress& progress);

} // namespace sfumato
