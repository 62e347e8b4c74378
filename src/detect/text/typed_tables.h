#pragma once

#include "detect/text/secret_rules.h"

namespace sfumato::reading {

/// The values under telling headings in tables that are typed with bars, commas or semicolons between their cells, as
/// databases and CSV files show them.
std::vector<TextFind> valuesInTypedTables(const TextPage& page, const RuleBook& book);

} // namespace sfumato::reading
