#pragma once

#include "core/progress.h"
#include "detect/text/text_page.h"

namespace sfumato {

/// Throws a UsageError that says what is wrong with a regular expression, and where.
void checkTextPattern(const QString& pattern);

/// Each run of whole words that the regular expression touches, or each line if it is empty. Throws an Error for one
/// that takes too many steps, since "no match" would leave text in the open.
std::vector<TextFind> findText(const TextPage& page, const QString& pattern, const Progress& progress = {});

} // namespace sfumato
