#pragma once

#include <QRect>

#include <algorithm>

namespace sfumato {

enum class Axis { X, Y };

/// What lies outside a picture.
enum class Edge { Clamp, Mirror, Wrap, Transparent };

/// The whole numbers from `begin` up to, but without, `end`.
struct Span {
    int begin = 0;
    int end = 0;

    [[nodiscard]] int size() const { return end - begin; }
    [[nodiscard]] bool contains(Span other) const { return begin <= other.begin && other.end <= end; }
    [[nodiscard]] bool contains(int index) const { return begin <= index && index < end; }
    bool operator==(const Span&) const = default;
};

/// The extent of things that have a value everywhere, such as masks and noise.
constexpr Span endless{-(1 << 28), 1 << 28};
constexpr QRect everywhere(endless.begin, endless.begin, endless.end - endless.begin, endless.end - endless.begin);

constexpr Axis across(Axis axis)
{
    return axis == Axis::X ? Axis::Y : Axis::X;
}

constexpr int floorMod(int value, int divisor)
{
    const int rest = value % divisor;
    return rest < 0 ? rest + divisor : rest;
}

constexpr int floorDiv(int value, int divisor)
{
    return value / divisor - (value % divisor < 0 ? 1 : 0);
}

constexpr int ceilDiv(int value, int divisor)
{
    return -floorDiv(-value, divisor);
}

constexpr int roundUp(int value, int multiple)
{
    return ceilDiv(value, multiple) * multiple;
}

Span spanOf(const QRect& rect, Axis axis);
QRect withSpan(const QRect& rect, Axis axis, Span span);

/// The index within `extent` that stands for `index`. For a transparent edge it is the nearest, and weighs nothing.
/// Not for Edge::Wrap, which plans turn into a repeat.
constexpr int indexWithin(int index, Span extent, Edge edge)
{
    if (edge != Edge::Mirror || (extent.begin <= index && index < extent.end))
        return std::clamp(index, extent.begin, extent.end - 1);
    const int period = 2 * (extent.end - extent.begin);
    const int phase = floorMod(index - extent.begin, period);
    return extent.begin + std::min(phase, period - 1 - phase);
}

/// The smallest span that holds indexWithin() of all of `wanted`.
Span spanWithin(Span wanted, Span extent, Edge edge);

/// Where `period` is repeated endlessly, calls `visit(part, shift)` for each copy that `area` touches: `part` lies in
/// `area`, and `part` less `shift` lies in `period`.
template <typename Visitor>
void forEachRepeat(const QRect& area, const QRect& period, const Visitor& visit)
{
    const int left = floorDiv(area.left() - period.left(), period.width()) * period.width();
    const int top = floorDiv(area.top() - period.top(), period.height()) * period.height();
    for (int y = top; period.top() + y <= area.bottom(); y += period.height()) {
        for (int x = left; period.left() + x <= area.right(); x += period.width())
            visit(period.translated(x, y) & area, QPoint(x, y));
    }
}

} // namespace sfumato
