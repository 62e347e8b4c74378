#pragma once

#include <QRect>

#include <optional>

namespace sfumato {

/// Where a picture lies in a view: zoom and pan, all in device pixels. A picture smaller than the view is centred, and
/// a larger one cannot be panned out of sight.
class Viewport {
public:
    static constexpr double largestZoom = 64;

    /// `margin` is kept free around a fitted picture. A picture of another size than before is fitted.
    void resize(QSize picture, QSize view, int margin);
    /// The picture stays fitted as sizes change, until it is zoomed. At first it is fitted without being enlarged.
    void fit();
    /// Keeps the point under `anchor` where it is, as far as the rules above allow.
    void zoomTo(double zoom, QPointF anchor);
    /// The next round zoom above the present one, or below it for a negative direction.
    [[nodiscard]] double nextZoom(int direction) const;
    void panBy(QPointF distance);

    /// Device pixels for each pixel of the picture.
    [[nodiscard]] double zoom() const { return m_zoom; }
    /// The picture's place, on whole pixels so that frames are drawn without resampling.
    [[nodiscard]] QRect placed() const;
    [[nodiscard]] bool canPan() const;

private:
    [[nodiscard]] double fittingZoom() const;
    void settle();

    QSize m_picture{1, 1};
    QSize m_view{1, 1};
    int m_margin = 0;
    double m_zoom = 1;
    QPointF m_centre;                      ///< The point of the picture that is in the middle of the view.
    std::optional<double> m_fitUpTo = 1.0; ///< Empty unless the picture is fitted.
};

} // namespace sfumato
