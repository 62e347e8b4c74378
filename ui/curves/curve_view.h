#pragma once

#include "editor/document.h"
#include "ui/curves/histogram.h"

#include <QWidget>

namespace sfumato {

/// One curve over a histogram, with points that are added, moved and removed by mouse or keyboard.
class CurveView : public QWidget {
    Q_OBJECT
public:
    CurveView();

    void setPoints(const CurvePoints& points);
    /// The histograms are of what the step receives, and of what it makes of that. An invalid colour stands for the
    /// text colour.
    void setBackdrop(const QColor& color, const Histogram& before, const Histogram& after);

    /// Where a point of the unit square is drawn.
    [[nodiscard]] QPointF positionOf(QPointF point) const { return toWidget().map(point); }

signals:
    void edited(const sfumato::CurvePoints& points, sfumato::Gesture gesture);

protected:
    bool event(QEvent* event) override;
    void paintEvent(QPaintEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;
    void mouseMoveEvent(QMouseEvent* event) override;
    void focusInEvent(QFocusEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;

private:
    [[nodiscard]] QTransform toWidget() const;
    [[nodiscard]] std::optional<qsizetype> pointNear(QPointF position) const;
    [[nodiscard]] std::function<void()> actionFor(const QKeyEvent& key);
    void select(qsizetype index);
    void insertPoint(QPointF point);
    void moveSelected(QPointF point);
    void removeSelected();
    void commit(const CurvePoints& points);

    CurvePoints m_points{{0, 0}, {1, 1}};
    qsizetype m_selected = 0;
    Gesture m_gesture = Gesture::None;
    QPointF m_grip; ///< From the cursor to the point that it drags.
    QColor m_color;
    Histogram m_before{};
    Histogram m_after{};
};

} // namespace sfumato
