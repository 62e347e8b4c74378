#include "core/text.h"
#include "ui/canvas/canvas.h"
#include "ui/common/messages.h"
#include "ui/window/command_list.h"
#include "ui/window/features.h"

namespace sfumato {
namespace {

void showAbout(Shell& shell)
{
    const std::optional<BackendInfo>& backend = shell.canvas.preview().backend();
    QMessageBox* box =
        messageBox(&shell.window, QMessageBox::NoIcon, Text::tr("Sfumato %1").arg(SFUMATO_VERSION),
                   Text::tr("Exact, fast blur for pictures. It never uses the network.\n\nRenderer: %1\nQt %2\n\n"
                            "Sfumato’s own code is free software under the MIT licence.")
                       .arg(backend ? backend->device : Text::tr("not started"), qVersion()));
    box->setWindowTitle(Text::tr("About Sfumato"));
    box->setIconPixmap(shell.window.windowIcon().pixmap(64));
    box->setTextInteractionFlags(Qt::TextSelectableByMouse);
    box->open();
}

} // namespace

void installHelpCommands(Shell& shell)
{
    shell.commands.add({.id = "help.commands",
                        .text = Text::tr("&Find a Command…"),
                        .help = Text::tr("Search every command, and see its shortcut"),
                        .icon = "search",
                        .keys = {QKeySequence("Ctrl+K"), QKeySequence("F1")},
                        .menu = Menu::Help,
                        .needs = Command::Needs::Nothing},
                       [&shell] { (new CommandList(*shell.window.menuBar()))->show(); });
    shell.commands
        .add({.id = "help.about",
              .text = Text::tr("&About Sfumato"),
              .help = Text::tr("Show the version and the renderer"),
              .menu = Menu::Help,
              .needs = Command::Needs::Nothing},
             [&shell] { showAbout(shell); })
        ->setMenuRole(QAction::AboutRole);
}

} // namespace sfumato
