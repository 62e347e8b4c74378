#pragma once

#include <QString>

#include <functional>

class QWidget;

namespace sfumato {

// Each returns at once, calls back only if the user goes ahead, and shows what the callback throws.

using PathChosen = std::function<void(const QString& path)>;

/// `type` is a name filter, as "Stacks (*.json)".
void chooseFileToOpen(QWidget* parent, const QString& title, const QString& type, const PathChosen& chosen);

/// Asks before it gives the path of a file that exists. A name typed without an extension gets that of `suggestion`.
void chooseFileToSave(QWidget* parent, const QString& title, const QString& type, const QString& suggestion,
                      const PathChosen& chosen);

/// Asks before something that cannot be undone, with Cancel as the default. `verb` labels the other button.
void confirm(QWidget* parent, const QString& question, const QString& verb, const std::function<void()>& confirmed);

} // namespace sfumato
