#include "ui/files/review_view.h"

#include "editor/masks/redact_picks.h"
#include "mask/finds.h"
#include "ui/canvas/find_marks.h"
#include "ui/common/key_pointer.h"

#include <QMouseEvent>
#include <QPainter>

namespace sfumato {

QTransform paintReviewed(QPainter& painter, const QRectF& area, const ReviewedFrame& frame)
{
    QRectF shown({}, QSizeF(frame.size).scaled(area.size(), Qt::KeepAspectRatio));
    shown.moveCenter(area.center());
    const double scale = shown.width() / frame.size.width();
    const QTransform placement(scale, 0, 0, scale, shown.x(), shown.y());
    painter.setRenderHints(QPainter::Antialiasing | QPainter::SmoothPixmapTransform);
    painter.drawImage(shown, frame.picture);
    painter.setClipRect(shown);
    for (const Step& step : frame.stack) {
        if (step.enabled)
            paintFinds(painter, step.mask, placement);
    }
    return placement;
}

ReviewView::ReviewView()
{
    setObjectName("reviewed");
    setAccessibleName(tr("The chosen picture"));
    setCursor(Qt::CrossCursor);
    setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Expanding);
    new KeyPointer(*this, KeyPointer::Shown::ByArrowKeys);
}

void ReviewView::display(const ReviewedFrame& frame, const Stack& stack)
{
    m_frame = frame;
    m_stack = stack;
    update();
}

void ReviewView::paintEvent(QPaintEvent* /*event*/)
{
    if (m_frame.picture.isNull())
        return;
    QPainter painter(this);
    m_toView = paintReviewed(painter, rect(), m_frame);
    if (m_drag)
        painter.fillRect(m_drag->normalized(), QColor(40, 130, 255, 130));
}

void ReviewView::mousePressEvent(QMouseEvent* event)
{
    if (event->button() == Qt::LeftButton && !m_frame.picture.isNull())
        m_drag = QRectF(event->position(), QSizeF(0, 0));
}

void ReviewView::mouseMoveEvent(QMouseEvent* event)
{
    if (m_drag)
        m_drag->setBottomRight(event->position());
    update();
}

void ReviewView::mouseReleaseEvent(QMouseEvent* event)
{
    mouseMoveEvent(event);
    const std::optional<QRectF> drag = std::exchange(m_drag, {});
    if (!drag)
        return;
    const QRectF dragged = drag->normalized();
    const QRectF box = m_toView.inverted().mapRect(dragged);
    constexpr double tremor = 3;
    if (std::max(dragged.width(), dragged.height()) < tremor)
        switchAt(box.center());
    else if (const QRect inside = box.toAlignedRect() & QRect({}, m_frame.size); !inside.isEmpty())
        addBox(inside);
}

void ReviewView::switchAt(QPointF position)
{
    for (Step& step : m_stack) {
        const auto isAddedHere = [&](const Shape& shape) {
            return m_added.contains(shape.id) && picks(shape, position, 0);
        };
        if (step.mask.shapes.removeIf(isAddedHere) == 0) {
            const Step* shown = withId(m_frame.stack, step.id);
            const auto toggled =
                shown && shown->enabled ? withFindToggled(step.mask, shown->mask, position) : std::nullopt;
            if (!toggled)
                continue;
            step.mask = *toggled;
        }
        m_stack.removeIf([](const Step& each) { return each.filter->redacts && each.mask.isEmpty(); });
        emit corrected(m_stack);
        return;
    }
}

void ReviewView::addBox(const QRect& box)
{
    const Shape added = rectOver(box);
    m_added << added.id;
    const auto redaction = std::ranges::find_if(m_stack, takesNewShapes);
    (redaction == m_stack.end() ? m_stack.emplace_back(Step::of(redactionFilter())) : *redaction).mask.shapes << added;
    emit corrected(m_stack);
}

} // namespace sfumato
