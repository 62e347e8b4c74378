#include "plan/span.h"

namespace sfumato {

Span spanOf(const QRect& rect, Axis axis)
{
    return axis == Axis::X ? Span{rect.left(), rect.right() + 1} : Span{rect.top(), rect.bottom() + 1};
}

QRect withSpan(const QRect& rect, Axis axis, Span span)
{
    return axis == Axis::X ? QRect(span.begin, rect.y(), span.size(), rect.height())
                           : QRect(rect.x(), span.begin, rect.width(), span.size());
}

int indexWithin(int index, Span extent, Edge edge)
{
    if (extent.contains(index))
        return index;
    if (edge == Edge::Wrap)
        return extent.begin + floorMod(index - extent.begin, extent.size());
    if (edge == Edge::Mirror) {
        const int phase = floorMod(index - extent.begin, 2 * extent.size());
        return extent.begin + std::min(phase, 2 * extent.size() - 1 - phase);
    }
    return std::clamp(index, extent.begin, extent.end - 1);
}

Span spanWithin(Span wanted, Span extent, Edge edge)
{
    const int first = indexWithin(wanted.begin, extent, edge);
    const int last = indexWithin(wanted.end - 1, extent, edge);
    Span result{std::min(first, last), std::max(first, last) + 1};
    if (edge == Edge::Mirror && !extent.contains(wanted)) {
        // Each reflection that `wanted` passes brings in the end at which it happens.
        const int firstCopy = floorDiv(wanted.begin - extent.begin, extent.size());
        const int lastCopy = floorDiv(wanted.end - 1 - extent.begin, extent.size());
        if (lastCopy - firstCopy > 1)
            return extent;
        if (lastCopy != firstCopy)
            result = lastCopy % 2 == 0 ? Span{extent.begin, result.end} : Span{result.begin, extent.end};
    }
    return result;
}

} // namespace sfumato
