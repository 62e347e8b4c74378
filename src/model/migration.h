#pragma once

#include <QJsonObject>

namespace sfumato {

/// The content of a stack file, a project's manifest or a recovery record of that format version, rewritten so that it
/// means the same in the current one. What is malformed stays as it is, for the reader to refuse.
QJsonObject migrated(QJsonObject content, int version);

} // namespace sfumato
