#pragma once

#include "filters/parameters/parameter.h"

namespace sfumato {

/// The arguments of the `shadow` step that looks like one CSS `box-shadow`, such as "0 4px 12px rgb(0 0 0 / 30%)".
/// The property's name and a semicolon may stand around it. Throws a UsageError.
Arguments shadowFromCss(const QString& text);

/// The value that shadowFromCss() reads back.
QString cssOfShadow(const Arguments& shadow);

} // namespace sfumato
