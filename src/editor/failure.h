#pragma once

#include <QString>

#include <functional>
#include <optional>

namespace sfumato {

/// Runs `work`, and returns what to tell the user if it throws. Being cancelled is no failure.
std::optional<QString> failureOf(const std::function<void()>& work);

} // namespace sfumato
