#include "ui/tools/optics/distance_strip.h"

#include "editor/effects/focusing.h"
#include "ui/common/arrow_keys.h"

#include <QMouseEvent>
#include <QPainter>
#include <QPainterPath>

namespace sfumato {

DistanceStrip::DistanceStrip(Workspace& workspace)
    : m_workspace(workspace), m_counting(workspace.tasks(), TaskLane::Order::NewestNext)
{
    setObjectName("distances");
    setAccessibleName(tr("Sharp distances"));
    setToolTip(tr("Drag the sharp range or its ends. The arrow keys move it, and widen or narrow it."));
    setFocusPolicy(Qt::StrongFocus);
    setFixedHeight(52 + fontMetrics().height());
    connect(&workspace, &Workspace::changed, this, &DistanceStrip::refresh);
    refresh();
}

void DistanceStrip::refresh()
{
    const Step* step = m_workspace.selectedStep();
    const std::optional<Focus> focus = step && !step->mask.isEmpty() ? focusOf(step->arguments) : std::nullopt;
    setVisible(focus.has_value());
    if (!focus)
        return;
    m_focus = *focus;
    update();
    if (std::exchange(m_counted, step->mask) == step->mask)
        return;
    const auto count = [mask = step->mask, source = m_workspace.current()->source().picture.size()](const Progress&) {
        return distanceHistogram(mask, source, 48);
    };
    m_counting.start(taskFor({}, count, [this](const std::vector<double>& shares) {
        m_shares = shares;
        update();
    }));
}

QRectF DistanceStrip::plot() const
{
    return QRectF(rect()).adjusted(4, 2, -4, -fontMetrics().height() - 2);
}

void DistanceStrip::paintEvent(QPaintEvent* /*event*/)
{
    QPainter painter(this);
    painter.setRenderHint(QPainter::Antialiasing);
    const QRectF area = plot();
    painter.fillRect(area, palette().base());
    const double tallest = m_shares.empty() ? 1 : std::ranges::max(m_shares);
    for (std::size_t index = 0; index < m_shares.size(); ++index) {
        const double width = area.width() / double(m_shares.size());
        // By the root, so that a small thing shows beside a whole sky.
        const double height = std::sqrt(m_shares[index] / tallest) * (area.height() - 4);
        painter.fillRect(QRectF(area.left() + double(index) * width, area.bottom() - height, width - 1, height),
                         palette().placeholderText());
    }

    const auto xOf = [&](double distance) { return area.left() + std::clamp(distance, 0.0, 1.0) * area.width(); };
    QColor accent = palette().highlight().color();
    painter.setPen(QPen(accent, hasFocus() ? 3 : 2));
    accent.setAlpha(70);
    painter.setBrush(accent);
    painter.drawRoundedRect(QRectF(QPointF(xOf(m_focus.middle - m_focus.range / 2), area.top()),
                                   QPointF(xOf(m_focus.middle + m_focus.range / 2), area.bottom())),
                            2, 2);

    painter.setPen(palette().placeholderText().color());
    painter.drawText(rect().adjusted(4, 0, -4, 0), Qt::AlignLeft | Qt::AlignBottom, tr("Near"));
    painter.drawText(rect().adjusted(4, 0, -4, 0), Qt::AlignRight | Qt::AlignBottom, tr("Far"));
}

double DistanceStrip::distanceAt(const QMouseEvent& event) const
{
    return std::clamp((event.position().x() - plot().left()) / plot().width(), 0.0, 1.0);
}

void DistanceStrip::mousePressEvent(QMouseEvent* event)
{
    const double pressed = distanceAt(*event);
    const double offset = pressed - m_focus.middle;
    const Focus start = m_focus;
    if (std::abs(std::abs(offset) - start.range / 2) * plot().width() < 5) {
        const double otherEnd = start.middle - std::copysign(start.range / 2, offset);
        m_drag = [=](double to) { return Focus{(otherEnd + to) / 2, std::abs(to - otherEnd)}; };
    } else {
        m_drag = [=](double to) { return Focus{to - (std::abs(offset) < start.range / 2 ? offset : 0), start.range}; };
    }
    m_gesture = newGesture();
    setSharp(m_drag(pressed));
}

void DistanceStrip::mouseMoveEvent(QMouseEvent* event)
{
    if (m_drag)
        setSharp(m_drag(distanceAt(*event)));
}

void DistanceStrip::keyPressEvent(QKeyEvent* event)
{
    const QPointF step = QPointF(arrowDirection(*event)) * 0.02;
    if (step.isNull()) {
        QWidget::keyPressEvent(event);
        return;
    }
    if (!event->isAutoRepeat())
        m_gesture = newGesture();
    setSharp({m_focus.middle + step.x(), m_focus.range - step.y()});
}

void DistanceStrip::setSharp(const Focus& focus)
{
    const Step* selected = m_workspace.selectedStep();
    if (!selected || !focusOf(selected->arguments))
        return;
    m_workspace.current()->editStep(
        selected->id, [&](Step& step) { step.arguments = withFocus(step.arguments, focus); }, {tr("Focus"), m_gesture});
}

} // namespace sfumato
