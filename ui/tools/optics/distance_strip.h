#pragma once

#include "editor/workspace.h"
#include "filters/parts/mask_modes.h"

#include <QWidget>

namespace sfumato {

/// For a step that blurs by distance: how much of the picture lies at each distance, and the range that is sharp.
class DistanceStrip : public QWidget {
    Q_OBJECT

public:
    explicit DistanceStrip(Workspace& workspace);

protected:
    void paintEvent(QPaintEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;
    void mouseMoveEvent(QMouseEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;

private:
    void refresh();
    void setSharp(const Focus& focus);
    [[nodiscard]] QRectF plot() const;
    [[nodiscard]] double distanceAt(const QMouseEvent& event) const;

    Workspace& m_workspace;
    TaskLane m_counting;
    Mask m_counted;
    std::vector<double> m_shares;
    Focus m_focus;
    std::function<Focus(double distance)> m_drag;
    Gesture m_gesture = Gesture::None;
};

} // namespace sfumato
