#pragma once

#include "marks/lettering.h"
#include "marks/mark.h"

#include <QTransform>

namespace sfumato {

/// Files may hold longer texts than can be typed, since releases without that limit have stored them.
constexpr int maxStoredLabelCharacters = 1'000'000;

/// Throws a UsageError that states the limit if `text` has more than `most` characters.
void checkLabelLength(const QString& text, int most = maxLabelCharacters);

// Of a text mark.
Lettering letteringOf(const Arguments& text);
QTransform letteringToSource(const Arguments& text, QSize source);
/// It keeps the letters legible over whatever the picture has there.
QColor rimColorFor(const QColor& letters);

} // namespace sfumato
