#include "ui/canvas/viewport.h"

#include <algorithm>
#include <array>
#include <cmath>

namespace sfumato {
namespace {

QPointF middleOf(QSize size)
{
    return {size.width() / 2.0, size.height() / 2.0};
}

} // namespace

void Viewport::resize(QSize picture, QSize view, int margin)
{
    if (picture != m_picture && !m_fitUpTo)
        m_fitUpTo = 1;
    m_picture = picture;
    m_view = view;
    m_margin = margin;
    settle();
}

void Viewport::fit()
{
    m_fitUpTo = largestZoom;
    settle();
}

void Viewport::zoomTo(double zoom, QPointF anchor)
{
    const QPointF fromMiddle = anchor - middleOf(m_view);
    const QPointF anchored = (anchor - placed().topLeft()) / m_zoom;
    m_zoom = std::clamp(zoom, std::min(fittingZoom() / 2, 1.0 / 16), largestZoom);
    m_centre = anchored - fromMiddle / m_zoom;
    m_fitUpTo.reset();
    settle();
}

double Viewport::nextZoom(int direction) const
{
    // Powers of two, with a stop between each pair: 25, 33, 50, 67, 100, 150, 200, 300 per cent.
    const double start = m_zoom * (direction > 0 ? 1.01 : 0.99);
    const double below = std::exp2(std::floor(std::log2(start)));
    const std::array stops{below, below * (below < 1 ? 4.0 / 3 : 1.5), below * 2};
    const auto* above = std::ranges::upper_bound(stops, start);
    return direction > 0 ? *above : *std::prev(above);
}

void Viewport::panBy(QPointF distance)
{
    m_centre -= distance / m_zoom;
    settle();
}

QRect Viewport::placed() const
{
    return {(middleOf(m_view) - m_centre * m_zoom).toPoint(), (m_picture * m_zoom).expandedTo({1, 1})};
}

bool Viewport::canPan() const
{
    return !QRect(QPoint(), m_view).contains(placed());
}

double Viewport::fittingZoom() const
{
    const QSizeF room = (m_view - 2 * QSize(m_margin, m_margin)).expandedTo({1, 1});
    return std::min(room.width() / m_picture.width(), room.height() / m_picture.height());
}

void Viewport::settle()
{
    if (m_fitUpTo) {
        m_zoom = std::min(fittingZoom(), *m_fitUpTo);
        m_centre = middleOf(m_picture);
        return;
    }
    const auto confine = [this](double centre, int picture, int view) {
        const double reach = std::max(0.0, view / 2.0 - m_margin) / m_zoom;
        return picture <= 2 * reach ? picture / 2.0 : std::clamp(centre, reach, picture - reach);
    };
    m_centre = {confine(m_centre.x(), m_picture.width(), m_view.width()),
                confine(m_centre.y(), m_picture.height(), m_view.height())};
}

} // namespace sfumato
