#pragma once

class QWidget;

namespace sfumato {

/// Makes Tab follow the layouts below `root`. Qt's own order is that of creation, which for panels that are built
/// piece by piece and on demand is not the order on screen.
void orderTabsByLayout(QWidget& root);

} // namespace sfumato
