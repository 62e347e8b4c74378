#include "detect/runs.h"
#include "detect/disjoint_sets.h"

namespace sfumato::reading {

std::vector<QRect> connectedBoxes(const BytePlane& solid)
{
    std::vector<Run> runs;
    for (int y = 0; y < solid.height(); ++y)
        forEachRun(solid, y, [&](const Run& run) { runs.push_back(run); });

    DisjointSets sets(runs.size());
    for (int index = 0, above = 0; index < std::ssize(runs); ++index) {
        const Run& run = runs[index];
        while (runs[above].y < run.y - 1 || (runs[above].y < run.y && runs[above].end < run.left))
            ++above;
        for (int other = above; runs[other].y < run.y && runs[other].left <= run.end; ++other)
            sets.join(index, other);
    }
    std::vector<QRect> boxes(runs.size());
    for (int index = 0; index < std::ssize(runs); ++index)
        boxes[sets.setOf(index)] |= QRect(runs[index].left, runs[index].y, runs[index].end - runs[index].left, 1);
    std::erase_if(boxes, [](const QRect& box) { return box.isNull(); });
    return boxes;
}

} // namespace sfumato::reading
