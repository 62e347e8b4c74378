#pragma once

class QWidget;

namespace sfumato {

/// Lets a panel scroll past `control` without changing its value on the way.
void ignoreWheelUnlessFocused(QWidget& control);

} // namespace sfumato
