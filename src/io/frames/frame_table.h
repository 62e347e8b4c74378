#pragma once

#include <QList>
#include <QSize>
#include <QString>

#include <algorithm>

namespace sfumato {

/// What a file says of its frames or pages. A still picture has an empty one.
struct FrameTable {
    QList<int> delays;      ///< Milliseconds for which each is shown. Listing stops just past the limit.
    int plays = 0;          ///< How often the whole is shown; 0 is for ever.
    QList<QSize> pageSizes; ///< As stored. Only pages, which are unrelated pictures, have them.

    [[nodiscard]] int count() const { return std::max(1, int(delays.size())); }
    [[nodiscard]] bool isPaged() const { return !pageSizes.isEmpty(); }
    bool operator==(const FrameTable&) const = default;
};

/// States the limit if there are too many frames of that size, and is empty otherwise.
QString excessOfFrames(const FrameTable& table, QSize size);
/// Throws that as an Error.
void checkFrames(const FrameTable& table, QSize size);

} // namespace sfumato
