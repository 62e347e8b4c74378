#pragma once

#include <QKeyEvent>

namespace sfumato {

/// One step on the screen, where y grows downwards. Null for any other key.
inline QPoint arrowDirection(const QKeyEvent& key)
{
    const auto along = [&](Qt::Key less, Qt::Key more) { return int(key.key() == more) - int(key.key() == less); };
    return {along(Qt::Key_Left, Qt::Key_Right), along(Qt::Key_Up, Qt::Key_Down)};
}

} // namespace sfumato
