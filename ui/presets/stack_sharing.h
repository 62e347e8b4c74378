#pragma once

#include "model/step.h"

namespace sfumato {

struct Shell;

/// Adds the steps of a stack file on top of the current document's, as one history entry called after `name`.
void applyStackFile(Shell& shell, const QString& path, const QString& name);

/// Asks which stack file to read.
void chooseStackFile(Shell& shell, const QString& title, const std::function<void(const QString& path)>& chosen);

/// Asks where to write a stack file. `stack` runs off the GUI thread.
void exportStack(Shell& shell, const QString& name, const std::function<Stack()>& stack);

/// Adds the commands that carry a stack to another tab or a file, and makes dropping a stack file apply it.
void installStackSharing(Shell& shell);

} // namespace sfumato
