#include "ui/canvas/paint_pacer.h"

#include "editor/showing/preview.h"

#include <QCoreApplication>
#include <QElapsedTimer>
#include <QWidget>

namespace sfumato {
namespace {

constexpr qint64 usualHoldMs = 40;
constexpr qint64 longestHoldMs = 300;

} // namespace

PaintPacer::PaintPacer(QWidget& window, Preview& preview, QObject* parent)
    : QObject(parent), m_window(window), m_preview(preview)
{
    m_holding.setInterval(usualHoldMs);
    connect(&m_holding, &QTimer::timeout, this, &PaintPacer::release);
    connect(&preview, &Preview::frameReady, this, &PaintPacer::release);
    window.installEventFilter(this);
}

bool PaintPacer::eventFilter(QObject* watched, QEvent* event)
{
    if (event->type() != QEvent::UpdateRequest)
        return false;
    if (!std::exchange(m_released, false) && m_preview.isDrafting()) {
        if (!m_holding.isActive())
            m_holding.start();
        return true;
    }
    m_holding.stop();
    QElapsedTimer painting;
    painting.start();
    watched->event(event);
    // Where painting is slow, it would take the cores from the draft that everyone is waiting for.
    m_holding.setInterval(std::chrono::milliseconds(std::clamp(2 * painting.elapsed(), usualHoldMs, longestHoldMs)));
    return true;
}

void PaintPacer::release()
{
    m_holding.stop();
    m_released = true;
    QCoreApplication::postEvent(&m_window, new QEvent(QEvent::UpdateRequest));
}

} // namespace sfumato
