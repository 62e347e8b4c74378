#pragma once

#include "io/source.h"
#include "model/recipe.h"

namespace sfumato {

inline const QString projectExtension = QStringLiteral("sfumato");

/// What a .sfumato file holds.
struct Project {
    Source source;
    Recipe recipe;
    QString path; ///< Of the project file; empty if the file opened was an image.
};

/// Opens a project, or an image as a project with no steps, whichever the content is. As with openSource(), the pixels
/// may still be on their way. Throws an Error that names the file and the cause.
Project openProject(const QString& path);
Project decodeProject(const QByteArray& bytes, const QString& name);

QByteArray encodeProject(const Source& source, const Recipe& recipe);
/// Replaces `path` atomically.
void saveProject(const QString& path, const Source& source, const Recipe& recipe);

} // namespace sfumato
