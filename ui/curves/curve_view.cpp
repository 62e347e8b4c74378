#include "ui/curves/curve_view.h"

#include "filters/parameters/curve.h"
#include "ui/common/arrow_keys.h"

#include <QMouseEvent>
#include <QPainter>

namespace sfumato {
namespace {

/// Points lie on whole 8-bit levels, and at least one apart.
constexpr double topLevel = 255;
constexpr qsizetype mostDrawnPoints = 32;

double onLevel(double value)
{
    return std::clamp(std::round(value * topLevel) / topLevel, 0.0, 1.0);
}

QPolygonF outlineOf(const Histogram& histogram)
{
    QPolygonF outline{QPointF(0, 0)};
    for (std::size_t bin = 0; bin < histogram.size(); ++bin)
        outline << QPointF(static_cast<double>(bin) / static_cast<double>(histogram.size() - 1), 0.9 * histogram[bin]);
    return outline << QPointF(1, 0);
}

} // namespace

CurveView::CurveView()
{
    setFixedHeight(200);
    setFocusPolicy(Qt::StrongFocus);
    setMouseTracking(true);
    setAccessibleName(tr("Curve"));
    setToolTip(tr("Click to add a point, drag to move it, right-click to remove it.\n"
                  "Keyboard: Page Up and Page Down pick a point, the arrows move it (Shift: further),\n"
                  "Insert or + adds one and Delete removes it."));
}

void CurveView::setPoints(const CurvePoints& points)
{
    m_points = points;
    m_selected = std::min(m_selected, points.size() - 1);
    update();
}

void CurveView::setBackdrop(const QColor& color, const Histogram& before, const Histogram& after)
{
    m_color = color;
    m_before = before;
    m_after = after;
    update();
}

QTransform CurveView::toWidget() const
{
    constexpr double margin = 6;
    return {width() - 2 * margin, 0, 0, 2 * margin - height(), margin, height() - margin};
}

void CurveView::paintEvent(QPaintEvent*)
{
    const QTransform transform = toWidget();
    const QRectF frame = transform.mapRect(QRectF(0, 0, 1, 1));
    const QColor ink = m_color.isValid() ? m_color : palette().color(QPalette::Text);
    const auto faint = [&](int alpha) { return QColor(ink.red(), ink.green(), ink.blue(), alpha); };

    QPainter painter(this);
    painter.fillRect(frame, palette().base());
    painter.setPen(palette().color(QPalette::Mid));
    for (const double line : {0.0, 0.25, 0.5, 0.75, 1.0}) {
        painter.drawLine(transform.map(QLineF(line, 0, line, 1)));
        painter.drawLine(transform.map(QLineF(0, line, 1, line)));
    }
    painter.setRenderHint(QPainter::Antialiasing);
    painter.drawLine(frame.bottomLeft(), frame.topRight());
    painter.setPen(Qt::NoPen);
    painter.setBrush(faint(50));
    painter.drawPolygon(transform.map(outlineOf(m_before)));
    painter.setPen(faint(110));
    painter.drawPolyline(transform.map(outlineOf(m_after)));

    QPolygonF curve;
    for (int level = 0; level <= topLevel; ++level)
        curve << QPointF(level / topLevel, curveAt(m_points, level / topLevel));
    painter.setPen(QPen(ink, 1.75));
    painter.drawPolyline(transform.map(curve));
    for (qsizetype i = 0; i < m_points.size(); ++i) {
        painter.setBrush(i == m_selected && hasFocus() ? palette().highlight() : palette().base());
        painter.drawEllipse(transform.map(m_points[i]), 4.5, 4.5);
    }
    if (hasFocus()) {
        const QPoint levels = (m_points[m_selected] * topLevel).toPoint();
        painter.setPen(palette().color(QPalette::Text));
        painter.drawText(frame.adjusted(6, 4, 0, 0), QString("%L1 → %L2").arg(levels.x()).arg(levels.y()));
    }
}

std::optional<qsizetype> CurveView::pointNear(QPointF position) const
{
    const auto distance = [&](QPointF point) { return QLineF(positionOf(point), position).length(); };
    const auto nearest = std::ranges::min_element(m_points, {}, distance);
    return distance(*nearest) <= 9 ? std::optional<qsizetype>(nearest - m_points.begin()) : std::nullopt;
}

void CurveView::mousePressEvent(QMouseEvent* event)
{
    const std::optional<qsizetype> near = pointNear(event->position());
    select(near.value_or(m_selected));
    if (near && event->button() == Qt::RightButton)
        removeSelected();
    else if (!near && event->button() == Qt::LeftButton)
        insertPoint(toWidget().inverted().map(event->position()));
    m_grip = positionOf(m_points[m_selected]) - event->position();
}

void CurveView::mouseMoveEvent(QMouseEvent* event)
{
    if (event->buttons() & Qt::LeftButton)
        moveSelected(toWidget().inverted().map(event->position() + m_grip));
    else
        setCursor(pointNear(event->position()) ? Qt::SizeAllCursor : Qt::CrossCursor);
}

void CurveView::focusInEvent(QFocusEvent*)
{
    select(m_selected);
}

bool CurveView::event(QEvent* event)
{
    // Delete and + are the window's shortcuts too.
    if (event->type() == QEvent::ShortcutOverride && actionFor(*static_cast<QKeyEvent*>(event))) {
        event->accept();
        return true;
    }
    return QWidget::event(event);
}

void CurveView::keyPressEvent(QKeyEvent* event)
{
    if (const auto action = actionFor(*event))
        action();
    else
        QWidget::keyPressEvent(event);
}

std::function<void()> CurveView::actionFor(const QKeyEvent& key)
{
    if (key.modifiers() & (Qt::ControlModifier | Qt::AltModifier | Qt::MetaModifier))
        return {};
    if (const QPoint arrow = arrowDirection(key); !arrow.isNull()) {
        const QPointF step = QPointF(arrow.x(), -arrow.y()) * (key.modifiers() & Qt::ShiftModifier ? 10 : 1) / topLevel;
        return [this, step] { moveSelected(m_points[m_selected] + step); };
    }
    switch (key.key()) {
    case Qt::Key_PageUp:
        return [this] { select((m_selected + 1) % m_points.size()); };
    case Qt::Key_PageDown:
        return [this] { select((m_selected + m_points.size() - 1) % m_points.size()); };
    case Qt::Key_Delete:
    case Qt::Key_Backspace:
        return [this] { removeSelected(); };
    case Qt::Key_Insert:
    case Qt::Key_Plus:
        return [this] {
            select(std::min(m_selected, m_points.size() - 2));
            const double x = (m_points[m_selected].x() + m_points[m_selected + 1].x()) / 2;
            insertPoint({x, curveAt(m_points, x)});
        };
    default:
        return {};
    }
}

/// Whatever is then done to this point is one history entry.
void CurveView::select(qsizetype index)
{
    m_selected = index;
    m_gesture = newGesture();
    update();
}

void CurveView::insertPoint(QPointF point)
{
    const QPointF added(onLevel(point.x()), onLevel(point.y()));
    const auto apart = [&](QPointF other) { return std::abs(other.x() - added.x()); };
    CurvePoints points = m_points;
    const auto nearest = std::ranges::min_element(points, {}, apart);
    if (apart(*nearest) < 0.5 / topLevel || points.size() >= mostDrawnPoints) {
        m_selected = nearest - points.begin();
        moveSelected(added);
        return;
    }
    m_selected = nearest - points.begin() + (nearest->x() < added.x() ? 1 : 0);
    points.insert(m_selected, added);
    commit(points);
}

void CurveView::moveSelected(QPointF point)
{
    const double left = m_selected > 0 ? onLevel(m_points[m_selected - 1].x() + 1 / topLevel) : 0;
    const double right = m_selected + 1 < m_points.size() ? onLevel(m_points[m_selected + 1].x() - 1 / topLevel) : 1;
    CurvePoints points = m_points;
    // A file's points can be closer together than a level, and then leave no room to move sideways.
    if (left < right)
        points[m_selected].setX(std::clamp(onLevel(point.x()), left, right));
    points[m_selected].setY(onLevel(point.y()));
    commit(points);
}

void CurveView::removeSelected()
{
    if (m_points.size() == 2)
        return;
    CurvePoints points = m_points;
    points.removeAt(m_selected);
    m_gesture = newGesture();
    commit(points);
    select(m_selected);
}

void CurveView::commit(const CurvePoints& points)
{
    setPoints(points);
    emit edited(points, m_gesture);
}

} // namespace sfumato
