#pragma once

#include <QIcon>

class QToolButton;

namespace sfumato {

/// resources/icons/NAME.svg, a one-colour drawing on a 24-unit grid, in the text colour of whichever theme is on.
QIcon icon(const QString& name);

/// A flat button that shows only an icon. `title` is its tooltip and accessible name.
QToolButton* iconButton(const QString& name, const QString& title);

} // namespace sfumato
