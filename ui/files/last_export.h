#pragma once

#include "jobs/export.h"

#include <QDir>

namespace sfumato {

/// How the last picture was exported, in this run or an earlier one.
struct LastExport {
    QDir folder;
    ExportOptions options; ///< They never keep a location: that is decided anew for each picture.
};

/// Nothing if there was none, or if its folder is gone.
std::optional<LastExport> lastExport();
void rememberExport(const QString& path, ExportOptions options);

} // namespace sfumato
