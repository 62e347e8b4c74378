#pragma once

#include "system/desktop/frozen_screen.h"

#include <QWidget>

namespace sfumato {

/// Shows a part of the frozen picture, as large as fits. A drag picks a region, a click a window, and Enter all of it.
class AreaPicker : public QWidget {
    Q_OBJECT

public:
    AreaPicker(FrozenScreen screen, const QRect& part, bool picksWindows, QWidget* parent);

signals:
    /// Null if the user gave up.
    void picked(const QImage& pixels);

protected:
    void paintEvent(QPaintEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;
    void mouseMoveEvent(QMouseEvent* event) override;
    void mouseReleaseEvent(QMouseEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;
    void closeEvent(QCloseEvent* event) override;

private:
    [[nodiscard]] QTransform pictureToWidget() const;
    [[nodiscard]] QPoint picturePoint(QPointF position) const;
    [[nodiscard]] QString hint() const;
    void pointAt(QPoint point);
    void finish(const QRect& area);

    FrozenScreen m_screen;
    QRect m_part; ///< This and the last two are in the picture's pixels.
    QPixmap m_shown;
    bool m_picksWindows;
    std::optional<QPoint> m_start;
    QRect m_area;
};

/// Covers the screens with pickers, which are children of `window`, until one of them has an answer. That goes to
/// `picked` if `receiver` still lives.
void pickArea(const FrozenScreen& frozen, bool picksWindows, QWidget& window, const QObject& receiver,
              const std::function<void(const QImage&)>& picked);

} // namespace sfumato
