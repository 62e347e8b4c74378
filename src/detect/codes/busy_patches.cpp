#include "detect/codes/busy_patches.h"
#include <map>
#include <span>

#include "detect/disjoint_sets.h"

#include <ranges>

namespace sfumato::reading {
namespace {

constexpr int busyCellSide = 4;

/// Looks one pixel into the next cells, so that an edge between two of them counts.
bool isBusyCell(const BytePlane& brightness, QPoint cell)
{
    constexpr int leastContrast = 64;
    quint8 darkest = 255;
    quint8 lightest = 0;
    for (int y = 0; y <= busyCellSide; ++y) {
        const quint8* row = brightness.row(cell.y() * busyCellSide + y) + cell.x() * busyCellSide;
        for (const quint8 value : std::span(row, busyCellSide + 1)) {
            darkest = std::min(darkest, value);
            lightest = std::max(lightest, value);
        }
    }
    return lightest - darkest >= leastContrast;
}

} // namespace

std::vector<QRect> busyPatches(const BytePlane& brightness)
{
    const int columns = std::max(0, brightness.width() - 1) / busyCellSide;
    const int count = columns * (std::max(0, brightness.height() - 1) / busyCellSide);
    std::vector<bool> busy(count);
    DisjointSets sets(count);
    for (int index = 0; index < count; ++index) {
        busy[index] = isBusyCell(brightness, {index % columns, index / columns});
        if (busy[index] && index % columns > 0 && busy[index - 1])
            sets.join(index, index - 1);
        if (busy[index] && index >= columns && busy[index - columns])
            sets.join(index, index - columns);
    }

    struct Patch {
        QRect bounds;
        int cells = 0;
    };
    std::map<int, Patch> patches;
    for (int index = 0; index < count; ++index) {
        if (!busy[index])
            continue;
        Patch& patch = patches[sets.setOf(index)];
        patch.bounds |= QRect(index % columns, index / columns, 1, 1);
        ++patch.cells;
    }

    std::vector<QRect> boxes;
    for (const auto& [bounds, cells] : patches | std::views::values) {
        const int shorter = std::min(bounds.width(), bounds.height());
        const int longer = std::max(bounds.width(), bounds.height());
        // A square that stands on a corner fills half of its box.
        if (shorter >= 5 && longer <= 4 * shorter && cells >= 0.4 * shorter * longer)
            boxes.emplace_back(bounds.topLeft() * busyCellSide, bounds.size() * busyCellSide);
    }
    return boxes;
}

} // namespace sfumato::reading
