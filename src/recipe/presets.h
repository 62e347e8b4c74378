#pragma once

#include "recipe/recipe.h"

namespace sfumato {

/// A stack file with a name; loadStackFile() reads it.
struct Preset {
    QString name; ///< The file's name without ".json".
    QString path;
    bool builtIn = false;
};

/// Where the user's own presets lie, for the editor and the command line alike. It need not exist yet.
QString userPresetFolder();

/// The built-in presets and then the user's, each by name. A user's preset hides a built-in one of the same name, so
/// that a release which adds that name takes nothing away. Only the built-in `hide-…` ones cannot be replaced.
QList<Preset> allPresets();

/// Whatever presets the user has. The editor's commands are made from these.
Recipe builtInPreset(const QString& name);

/// Throws a UsageError that lists the presets if there is none of that name, and an Error if its file is bad.
Recipe loadPreset(const QString& name);

} // namespace sfumato
