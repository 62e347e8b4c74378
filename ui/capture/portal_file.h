#pragma once

#include <QDateTime>
#include <QImage>
#include <QStringList>

namespace sfumato {

struct CollectedScreenshot {
    QImage pixels;        ///< Null if the file could not be read.
    QStringList problems; ///< Why not, and why the file is still there if it is.
};

/// Reads the file that a portal has answered with, and removes it whether or not that works, unless it was not written
/// since the portal was `asked`. Blocks, and throws nothing.
CollectedScreenshot collectPortalFile(const QString& path, const QDateTime& asked);

} // namespace sfumato
