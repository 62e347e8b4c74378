#pragma once

#include <QStringList>

namespace sfumato {

// Models go by their names in resources/models/manifest.json. The file of each is NAME.onnx.

/// In the order of search: the folder that was set, $SFUMATO_MODELS, the program's own and the user's.
QStringList modelFolders();

/// The first file of the model's name in `folders`. Throws an Error that says what to do if there is none, or if that
/// one does not have the pinned checksum: a damaged file is reported rather than passed over.
QByteArray readModel(const QString& name, const QStringList& folders = modelFolders());

QStringList outputsOfModel(const QString& name);

/// A line for each model, with its makers and its licence.
QStringList modelCredits();

} // namespace sfumato
