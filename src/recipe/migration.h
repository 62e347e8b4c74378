#pragma once

#include <QJsonObject>

namespace sfumato {

/// The content of a stack file, a project's manifest or a recovery record of that format version, rewritten so that it
/// means the same in the current one. What is malformed stays as it is, for the reader to refuse.
QJsonObject migrated(QJsonObject content, int version);

/// The options of the last export, from the settings that release 1.1.0 kept of it, as ExportOptions has them in JSON.
QJsonObject exportOptionsInSettings(const QVariantMap& stored);

} // namespace sfumato
