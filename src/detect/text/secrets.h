#pragma once

#include "detect/text/secret_kind.h"
#include "detect/text/text_page.h"

#include <QStringList>

namespace sfumato {

/// From top to bottom, doubtful ones too. A secret that wraps is one find on each line. No kinds means all of them, and
/// an unknown one is a UsageError.
std::vector<TextFind> findSecrets(const TextPage& page, const QStringList& kinds = {});

/// The same, with what tells who someone is. `kinds` may also be personal ones. What stands beside an avatar is taken
/// for a name.
std::vector<TextFind> findPersonalDetails(const TextPage& page, const QStringList& kinds = {},
                                          std::vector<QRect> avatars = {});

} // namespace sfumato
