#pragma once

#include "recipe/hidden_words.h"
#include "ui/shell/commands.h"
#include "ui/shell/exits.h"
#include "ui/shell/opener.h"

namespace sfumato {

/// Adds the steps of a stack file on top of the current document's, as one history entry called after `name`. It first
/// asks for any words that the file was saved without.
void applyStackFile(QWidget& window, Workspace& workspace, const QString& path, const QString& name);

/// Asks which stack file to read.
void chooseStackFile(QWidget& window, const QString& title, const std::function<void(const QString& path)>& chosen);

/// Carries stacks to other tabs and to files, and makes dropping a stack file apply it. It adds its commands.
class StackSharing : public QObject {
    Q_OBJECT

public:
    StackSharing(Commands& commands, Workspace& workspace, Exits& exits, const Announcer& announcer, Opener& opener);

    /// Takes the current document's stack through the door.
    void withCurrentStack(const std::function<void(const Snapshot&)>& use);
    /// Asks where to write a copy of that stack file.
    void exportStackFile(const QString& name, const QString& path);

private:
    void exportStack(const QString& name, const Recipe& stack);
    void write(const QString& path, const Recipe& stack, Words words);
    void addCopyAndPaste(Commands& commands);
    void addFileCommands(Commands& commands, Opener& opener);

    QWidget& m_window;
    Workspace& m_workspace;
    Exits& m_exits;
    const Announcer& m_announcer;
    Recipe m_copied; ///< Kept here, so that the clipboard only ever holds flattened pictures.
    TaskLane m_writing;
};

} // namespace sfumato
