#pragma once

#include <QStringList>

namespace sfumato {

enum class Model { Faces, People };

/// In the order of search: the folder that was set, $SFUMATO_MODELS, the program's own and the user's.
QStringList modelFolders();

QString modelFileName(Model model);

/// The first file of the model's name in `folders`. Throws an Error that says what to do if there is none, or if that
/// one does not have the pinned checksum: a damaged file is reported rather than passed over.
QByteArray readModel(Model model, const QStringList& folders = modelFolders());

} // namespace sfumato
