#pragma once

#include "jobs/batch.h"

namespace sfumato {

struct BatchPlan {
    QList<BatchItem> items;
    QString skipped; ///< A sentence with the kinds and numbers of what the folders hold besides; empty if nothing.
};

/// Pairs each input with a file of the same name in `folder`, in the format of `options`, or else in its own format if
/// that can be written, or else as PNG. An input that is a folder stands for the images directly in it,
/// or if `recursive` for those of its subfolders too, which are mirrored.
/// Writes nothing. Throws a UsageError if two inputs would get the same output, and an Error if there are no inputs.
BatchPlan planBatch(const QStringList& inputs, const QString& folder, const ExportOptions& options,
                    bool recursive = false);

/// Creates those that the items need. Throws an Error.
void makeOutputFolders(const QList<BatchItem>& items);

} // namespace sfumato
