#include "ui/kernel/kernel_plot.h"

#include <QPainter>

#include <cmath>

namespace sfumato {

KernelPlot::KernelPlot()
{
    setFixedHeight(104);
    setAccessibleName(tr("Plot of the weights"));
    setToolTip(tr("The bars are the taps; the line is the whole bell curve"));
}

void KernelPlot::setKernel(const BlurKernel& kernel)
{
    m_sigma = kernel.sigma;
    m_weights = kernel.weights();
    update();
}

void KernelPlot::paintEvent(QPaintEvent*)
{
    const int radius = static_cast<int>(m_weights.size()) - 1;
    const int reach = std::max({radius, automaticRadius(m_sigma), 1});
    const QRectF plot = QRectF(rect()).adjusted(4, 6, -4, -fontMetrics().height() - 4);
    const double pitch = plot.width() / (2 * reach + 1);
    const auto at = [&](double tap, double height) {
        return QPointF(plot.center().x() + tap * pitch, plot.bottom() - height * plot.height());
    };

    QPainter painter(this);
    painter.fillRect(rect(), palette().base());
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setPen(Qt::NoPen);
    painter.setBrush(palette().brush(QPalette::Active, QPalette::Highlight));
    // Bars too thin for gaps join into one shape, from no more taps than there are pixels.
    const double halfBar = pitch < 4 ? 0.5 : 0.38;
    const int stride = static_cast<int>(std::ceil(0.5 / pitch));
    QPolygonF bars{at(-radius - halfBar, 0)};
    for (int tap = -radius; tap <= radius; tap += stride) {
        const double height = m_weights[std::abs(tap)] / m_weights[0];
        if (pitch >= 4)
            bars << at(tap - halfBar, 0);
        bars << at(tap - halfBar, height) << at(tap + halfBar, height);
        if (pitch >= 4)
            bars << at(tap + halfBar, 0);
    }
    painter.drawPolygon(bars << at(radius + halfBar, 0));

    QPolygonF bell;
    for (double tap = -reach; m_sigma > 0 && tap <= reach; tap += 1 / pitch)
        bell << at(tap, std::exp(-0.5 * (tap / m_sigma) * (tap / m_sigma)));
    painter.setPen(palette().color(QPalette::Text));
    painter.drawPolyline(bell);

    painter.setPen(palette().color(QPalette::PlaceholderText));
    const QRectF axis(plot.bottomLeft(), QPointF(plot.right(), height()));
    painter.drawText(axis, Qt::AlignLeft | Qt::AlignVCenter, locale().toString(-reach));
    painter.drawText(axis, Qt::AlignCenter, locale().toString(0));
    painter.drawText(axis, Qt::AlignRight | Qt::AlignVCenter, locale().toString(reach));
}

} // namespace sfumato
