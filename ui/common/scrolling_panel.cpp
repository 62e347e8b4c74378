#include "ui/common/scrolling_panel.h"

#include <QEvent>
#include <QScrollBar>

namespace sfumato {

ScrollingPanel::ScrollingPanel()
{
    setWidget(new QWidget);
    setWidgetResizable(true);
    setFrameShape(NoFrame);
    setFocusPolicy(Qt::NoFocus);
}

bool ScrollingPanel::eventFilter(QObject* watched, QEvent* event)
{
    if (watched == widget() && (event->type() == QEvent::LayoutRequest || event->type() == QEvent::Show)) {
        const int needed = widget()->minimumSizeHint().width() + verticalScrollBar()->sizeHint().width();
        setMinimumWidth(std::max(minimumWidth(), needed));
    }
    return QScrollArea::eventFilter(watched, event);
}

} // namespace sfumato
