#include "ui/common/key_pointer.h"

#include "ui/common/arrow_keys.h"

#include <QApplication>
#include <QKeyEvent>
#include <QPainter>

namespace sfumato {
namespace {

constexpr int reach = 14;

} // namespace

KeyPointer::KeyPointer(QWidget& target, Shown shown) : QWidget(&target), m_shown(shown)
{
    setAttribute(Qt::WA_TransparentForMouseEvents);
    resize(2 * reach + 1, 2 * reach + 1);
    hide();
    target.setFocusPolicy(Qt::StrongFocus);
    // The canvas takes its keys in such a filter too, and the later one goes first.
    qApp->installEventFilter(this);
}

void KeyPointer::toggle()
{
    setPressed(false);
    setVisible(isHidden());
    if (isHidden())
        return;
    raise();
    parentWidget()->setFocus(Qt::ShortcutFocusReason);
    m_position = parentWidget()->rect().center();
    step({}, false);
}

bool KeyPointer::eventFilter(QObject* watched, QEvent* event)
{
    if (watched != parent())
        return false;
    if (event->type() == QEvent::FocusOut)
        setPressed(false);
    const auto* key = dynamic_cast<QKeyEvent*>(event);
    if (!key)
        return false;
    const bool isArrow = !arrowDirection(*key).isNull();
    if (isHidden() && isArrow && m_shown == Shown::ByArrowKeys)
        toggle();
    if (isHidden())
        return false;
    if (event->type() == QEvent::KeyPress)
        return keyPress(*key);
    if (event->type() == QEvent::KeyRelease && key->key() == Qt::Key_Shift)
        setPressed(false);
    const bool overrides = event->type() == QEvent::ShortcutOverride && isArrow;
    if (overrides)
        event->accept();
    return overrides;
}

bool KeyPointer::keyPress(const QKeyEvent& key)
{
    m_modifiers = key.modifiers() & Qt::AltModifier;
    if (const QPoint direction = arrowDirection(key); !direction.isNull()) {
        step(direction * (key.modifiers().testFlag(Qt::ControlModifier) ? 1 : 10),
             key.modifiers().testFlag(Qt::ShiftModifier));
    } else if (key.key() == Qt::Key_Return || key.key() == Qt::Key_Enter) {
        setPressed(true);
        setPressed(false);
    } else if (key.key() == Qt::Key_Escape && !m_pressed) {
        toggle();
    } else {
        return false;
    }
    return true;
}

void KeyPointer::step(QPoint distance, bool drags)
{
    setPressed(drags);
    m_position = {std::clamp(m_position.x() + distance.x(), 0, parentWidget()->width() - 1),
                  std::clamp(m_position.y() + distance.y(), 0, parentWidget()->height() - 1)};
    move(m_position - QPoint(reach, reach));
    send(QEvent::MouseMove);
}

void KeyPointer::setPressed(bool pressed)
{
    if (std::exchange(m_pressed, pressed) != pressed)
        send(pressed ? QEvent::MouseButtonPress : QEvent::MouseButtonRelease);
}

void KeyPointer::send(QEvent::Type type)
{
    QMouseEvent event(type, m_position, parentWidget()->mapToGlobal(m_position),
                      type == QEvent::MouseMove ? Qt::NoButton : Qt::LeftButton,
                      m_pressed ? Qt::LeftButton : Qt::NoButton, m_modifiers);
    QCoreApplication::sendEvent(parentWidget(), &event);
}

void KeyPointer::paintEvent(QPaintEvent* /*event*/)
{
    QPainter painter(this);
    painter.translate(reach, reach);
    for (const QPen& pen : {QPen(Qt::black, 3), QPen(Qt::white, 1)}) {
        painter.setPen(pen);
        for (const QPoint arm : {QPoint(1, 0), QPoint(-1, 0), QPoint(0, 1), QPoint(0, -1)})
            painter.drawLine(arm * 4, arm * (reach - 2));
    }
}

} // namespace sfumato
