#pragma once

#include "detect/text/secret_rules.h"

namespace sfumato::reading {

/// The values beside and under the labels of forms, and in the columns of tables. What cannot be read there counts too.
std::vector<TextFind> labelledValues(const TextPage& page, const RuleBook& book);

} // namespace sfumato::reading
