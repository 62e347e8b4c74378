#include "ui/capture/area_picker.h"

#include "ui/capture/screen_parts.h"
#include "ui/common/key_pointer.h"

#include <QGuiApplication>
#include <QMouseEvent>
#include <QPainter>
#include <QScreen>
#include <QWindow>

namespace sfumato {
namespace {

/// A question that is open over the hidden editor would otherwise keep all input from the picker.
void standApart(QWidget& picker)
{
    picker.winId();
    picker.windowHandle()->setTransientParent(nullptr);
}

/// One window over all screens, which only X11 allows.
AreaPicker* coverDesktop(const FrozenScreen& frozen, bool picksWindows, QWidget& window)
{
    auto* picker = new AreaPicker(frozen, frozen.pixels.rect(), picksWindows, &window);
    picker->setWindowFlag(Qt::BypassWindowManagerHint);
    picker->setGeometry({QPoint(), frozen.pixels.size() / picker->devicePixelRatio()});
    standApart(*picker);
    picker->show();
    // No window manager gives it the focus.
    picker->activateWindow();
    QMetaObject::invokeMethod(picker, [picker] { picker->grabKeyboard(); }, Qt::QueuedConnection);
    return picker;
}

QList<AreaPicker*> coverEachScreen(const FrozenScreen& frozen, bool picksWindows, QWidget& window)
{
    const QList<QScreen*> screens = QGuiApplication::screens();
    QList<QRect> places;
    for (const QScreen* screen : screens)
        places << placeOnDesktop(*screen);
    const QList<QRect> parts = screenParts(frozen.pixels.size(), places);

    QList<AreaPicker*> pickers;
    for (qsizetype index = 0; index < parts.size(); ++index) {
        auto* picker = new AreaPicker(frozen, parts[index], picksWindows, &window);
        picker->setGeometry(screens[index]->geometry());
        standApart(*picker);
        picker->windowHandle()->setScreen(screens[index]);
        picker->showFullScreen();
        picker->activateWindow();
        pickers << picker;
    }
    return pickers;
}

} // namespace

AreaPicker::AreaPicker(FrozenScreen screen, const QRect& part, bool picksWindows, QWidget* parent)
    : QWidget(parent, Qt::Window | Qt::FramelessWindowHint), m_screen(std::move(screen)), m_part(part),
      m_shown(QPixmap::fromImage(m_screen.pixels.copy(part))),
      m_picksWindows(picksWindows && !m_screen.windows.isEmpty())
{
    setObjectName("areaPicker");
    setWindowTitle(tr("Area to capture"));
    setAccessibleName(windowTitle());
    setAttribute(Qt::WA_QuitOnClose, false);
    setAttribute(Qt::WA_OpaquePaintEvent);
    setCursor(Qt::CrossCursor);
    setMouseTracking(true);
    pointAt(QCursor::pos() * devicePixelRatio());
    new KeyPointer(*this, KeyPointer::Shown::ByArrowKeys);
}

QTransform AreaPicker::pictureToWidget() const
{
    const double scale = std::min(1.0 * width() / m_part.width(), 1.0 * height() / m_part.height());
    const QPointF shift = QRectF(rect()).center() - QRectF(m_part).center() * scale;
    return {scale, 0, 0, scale, shift.x(), shift.y()};
}

QPoint AreaPicker::picturePoint(QPointF position) const
{
    return pictureToWidget().inverted().map(position).toPoint();
}

QString AreaPicker::hint() const
{
    if (m_start)
        return tr("%1 × %2").arg(m_area.width()).arg(m_area.height());
    if (m_picksWindows)
        return tr("Click a window. Escape cancels.");
    if (m_screen.windows.isEmpty())
        return tr("Drag over a region or a window. Enter takes the screen, and Escape cancels.");
    return tr("Drag over a region, or click a window. Enter takes the screen, and Escape cancels.");
}

void AreaPicker::paintEvent(QPaintEvent* /*event*/)
{
    QPainter painter(this);
    painter.fillRect(rect(), Qt::black);
    painter.setRenderHint(QPainter::SmoothPixmapTransform);
    painter.drawPixmap(pictureToWidget().mapRect(QRectF(m_part)), m_shown, m_shown.rect());
    const QRect shown = pictureToWidget().mapRect(m_area);
    for (const QRect& outside : QRegion(rect()) - shown)
        painter.fillRect(outside, QColor(0, 0, 0, 110));
    painter.setPen(QPen(palette().highlight(), 2));
    painter.drawRect(shown);

    QRect label = fontMetrics().boundingRect(hint()) + QMargins(12, 8, 12, 8);
    const QRect home = isFullScreen() ? rect() : QGuiApplication::primaryScreen()->geometry();
    label.moveCenter({home.center().x(), home.top() + 2 * label.height()});
    painter.fillRect(label, QColor(20, 20, 20, 220));
    painter.setPen(Qt::white);
    painter.drawText(label, Qt::AlignCenter, hint());
}

void AreaPicker::mousePressEvent(QMouseEvent* event)
{
    if (event->button() != Qt::LeftButton) {
        finish({});
        return;
    }
    m_start = picturePoint(event->position());
    pointAt(*m_start);
}

void AreaPicker::mouseMoveEvent(QMouseEvent* event)
{
    pointAt(picturePoint(event->position()));
}

void AreaPicker::mouseReleaseEvent(QMouseEvent* event)
{
    pointAt(picturePoint(event->position()));
    if (m_start)
        finish(m_area);
}

void AreaPicker::keyPressEvent(QKeyEvent* event)
{
    if (event->key() == Qt::Key_Escape)
        finish({});
    else if (event->key() == Qt::Key_Return || event->key() == Qt::Key_Enter)
        finish(m_picksWindows ? m_area : m_part);
}

void AreaPicker::closeEvent(QCloseEvent* /*event*/)
{
    finish({});
}

void AreaPicker::pointAt(QPoint point)
{
    constexpr int tremor = 4;
    if (m_start && !m_picksWindows && (point - *m_start).manhattanLength() > tremor) {
        m_area = QRectF(*m_start, point).normalized().toRect();
    } else {
        const auto top = std::find_if(m_screen.windows.rbegin(), m_screen.windows.rend(),
                                      [&](const QRect& window) { return window.contains(point); });
        m_area = top == m_screen.windows.rend() ? m_part : *top;
    }
    m_area &= m_part;
    update();
}

void AreaPicker::finish(const QRect& area)
{
    emit picked(area.isEmpty() ? QImage() : m_screen.pixels.copy(area));
}

void pickArea(const FrozenScreen& frozen, bool picksWindows, QWidget& window, const QObject& receiver,
              const std::function<void(const QImage&)>& picked)
{
    const QList<AreaPicker*> pickers = frozen.windows.isEmpty() && !isX11Session()
                                           ? coverEachScreen(frozen, picksWindows, window)
                                           : QList{coverDesktop(frozen, picksWindows, window)};
    const auto answer = [pickers, picked](const QImage& pixels) {
        for (AreaPicker* picker : pickers) {
            picker->blockSignals(true);
            picker->releaseKeyboard();
            picker->hide();
            picker->deleteLater();
        }
        picked(pixels);
    };
    for (const AreaPicker* picker : pickers)
        QObject::connect(picker, &AreaPicker::picked, &receiver, answer);
}

} // namespace sfumato
