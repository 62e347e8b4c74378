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

Span spanWithin(Span wanted, Span extent, Edge edge)
{
    if (extent.contains(wanted))
        return wanted;
    const int first = indexWithin(wanted.begin, extent, edge);
    const int last = indexWithin(wanted.end - 1, extent, edge);
    Span result{std::min(first, last), std::max(first, last) + 1};
    if (edge == Edge::Mirror) {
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
