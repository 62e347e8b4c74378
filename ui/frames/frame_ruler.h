#pragma once

#include "core/frame_range.h"

#include <QAbstractSlider>
#include <QImage>
#include <QMap>

namespace sfumato {

/// A slider over small pictures of the frames. It dims those on which the selected step does not act.
class FrameRuler : public QAbstractSlider {
    Q_OBJECT

public:
    static constexpr int pictureHeight = 40;

    FrameRuler();

    /// By frame. Any may be missing.
    void setPictures(const QMap<int, QImage>& pictures);
    void setActive(FrameRange frames);

protected:
    void paintEvent(QPaintEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;
    void mouseMoveEvent(QMouseEvent* event) override;

private:
    [[nodiscard]] double edgeOf(int index) const { return 1.0 * width() * index / (maximum() + 1); }
    [[nodiscard]] int frameAt(double x) const { return int(x * (maximum() + 1) / width()); }

    QMap<int, QImage> m_pictures;
    FrameRange m_active;
};

} // namespace sfumato
