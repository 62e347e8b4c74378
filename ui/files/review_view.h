#pragma once

#include "jobs/batch_review.h"

#include <QWidget>

namespace sfumato {

/// Draws the picture with the finds of its stack outlined, as large as fits `area`. Returns from the source to there.
QTransform paintReviewed(QPainter& painter, const QRectF& area, const ReviewedFrame& frame);

/// One picture of a batch under review. A click switches a find, or removes a box that was added; a drag adds a box.
class ReviewView : public QWidget {
    Q_OBJECT
public:
    ReviewView();

    /// `stack` is that of all frames, to which corrections are made. A null picture shows nothing.
    void display(const ReviewedFrame& frame, const Stack& stack);
    [[nodiscard]] QTransform sourceToView() const { return m_toView; }
    [[nodiscard]] QSize sizeHint() const override { return {640, 480}; }

signals:
    void corrected(const sfumato::Stack& stack);

protected:
    void paintEvent(QPaintEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;
    void mouseMoveEvent(QMouseEvent* event) override;
    void mouseReleaseEvent(QMouseEvent* event) override;

private:
    void switchAt(QPointF position);
    void addBox(const QRect& box);

    ReviewedFrame m_frame;
    Stack m_stack;
    QTransform m_toView;
    std::optional<QRectF> m_drag;
    QList<ShapeId> m_added;
};

} // namespace sfumato
