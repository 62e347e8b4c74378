#pragma once

#include <QStringList>

namespace sfumato {

/// Resolves a relative path from the folder above the running program's, which is /usr for an installed one.
QString installedPath(const QString& path);

/// The folder to look in first for models and language data, or none if it is empty. Any thread may call either.
void setModelFolder(const QString& folder);
/// In the order of search: the folder that was set, $SFUMATO_MODELS, and `usual`.
QStringList modelFoldersBefore(const QStringList& usual);

} // namespace sfumato
