#include "ui/window/tab_order.h"

#include <QLayout>
#include <QWidget>

namespace sfumato {
namespace {

QWidgetList widgetsInLayout(const QLayout* layout)
{
    QWidgetList widgets;
    for (int index = 0; layout && index < layout->count(); ++index) {
        QLayoutItem* item = layout->itemAt(index);
        widgets += item->widget() ? QWidgetList{item->widget()} : widgetsInLayout(item->layout());
    }
    return widgets;
}

void collectTabStops(QWidget& widget, QWidgetList& stops)
{
    if ((widget.focusPolicy() & Qt::TabFocus) != 0 && !widget.focusProxy())
        stops.append(&widget);
    QWidgetList children = widgetsInLayout(widget.layout());
    for (auto* child : widget.findChildren<QWidget*>(Qt::FindDirectChildrenOnly)) {
        if (!children.contains(child))
            children.append(child);
    }
    for (QWidget* child : std::as_const(children)) {
        if (child->isVisible() && !child->isWindow())
            collectTabStops(*child, stops);
    }
}

} // namespace

void orderTabsByLayout(QWidget& root)
{
    QWidgetList stops;
    collectTabStops(root, stops);
    for (qsizetype index = 1; index < stops.size(); ++index)
        QWidget::setTabOrder(stops[index - 1], stops[index]);
}

} // namespace sfumato
