#include "ui/canvas/paint_pacer.h"

#include "editor/preview.h"

#include <QCoreApplication>
#include <QWidget>

namespace sfumato {

PaintPacer::PaintPacer(QWidget& window, Preview& preview, QObject* parent)
    : QObject(parent), m_window(window), m_preview(preview)
{
    constexpr std::chrono::milliseconds longestHold{40};
    m_holding.setInterval(longestHold);
    connect(&m_holding, &QTimer::timeout, this, &PaintPacer::release);
    connect(&preview, &Preview::frameReady, this, &PaintPacer::release);
    window.installEventFilter(this);
}

bool PaintPacer::eventFilter(QObject* /*watched*/, QEvent* event)
{
    if (event->type() != QEvent::UpdateRequest)
        return false;
    const bool hold = !std::exchange(m_released, false) && m_preview.isDrafting();
    if (!hold)
        m_holding.stop();
    else if (!m_holding.isActive())
        m_holding.start();
    return hold;
}

void PaintPacer::release()
{
    m_holding.stop();
    m_released = true;
    QCoreApplication::postEvent(&m_window, new QEvent(QEvent::UpdateRequest));
}

} // namespace sfumato
