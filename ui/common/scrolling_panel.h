#pragma once

#include <QScrollArea>

namespace sfumato {

/// Comes with an empty widget(). Rather than scroll sideways for a long translation it widens, and stays so.
class ScrollingPanel : public QScrollArea {
public:
    ScrollingPanel();

protected:
    bool eventFilter(QObject* watched, QEvent* event) override;
};

} // namespace sfumato
