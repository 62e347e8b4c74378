#include "ui/presets/stack_sharing.h"

#include "core/error.h"
#include "core/text.h"
#include "io/files.h"
#include "model/stack_json.h"
#include "ui/common/dialogs.h"
#include "ui/shell/opener.h"
#include "ui/shell/shell.h"

#include <QFileInfo>

namespace sfumato {
namespace {

constexpr int stackCommandGroup = 90;

QString stackFileType()
{
    return Text::tr("Sfumato stacks (*.json)");
}

void appendSteps(Document& document, const Stack& steps, const QString& historyName)
{
    Recipe recipe = document.recipe();
    recipe.stack += steps;
    document.edit(recipe, {.name = historyName, .select = static_cast<int>(recipe.stack.size()) - 1});
}

void addCopyAndPaste(Shell& shell)
{
    // Kept here, so that the clipboard only ever holds flattened pictures.
    const auto copied = std::make_shared<Stack>();
    QAction* copy = shell.commands.add({.id = "stack.copy",
                                        .text = Text::tr("Copy &Stack"),
                                        .help = Text::tr("Copy every step with its mask, to paste in another tab"),
                                        .keys = {QKeySequence("Ctrl+Shift+C")},
                                        .menu = Menu::Edit,
                                        .group = 30,
                                        .needs = Command::Needs::Step},
                                       [&shell, copied] {
                                           *copied = shell.workspace.current()->recipe().stack;
                                           shell.announce(Text::tr("Copied the stack"));
                                       });
    QAction* paste = shell.commands.add(
        {.id = "stack.paste",
         .text = Text::tr("Paste Stac&k"),
         .help = Text::tr("Add the copied steps to this picture"),
         .keys = {QKeySequence("Ctrl+Shift+V")},
         .menu = Menu::Edit,
         .group = 30,
         .needs = Command::Needs::Nothing},
        [&shell, copied] { appendSteps(*shell.workspace.current(), *copied, Text::tr("Paste stack")); });
    const auto enablePaste = [&shell, copied, paste] {
        paste->setEnabled(shell.workspace.current() && !copied->isEmpty());
    };
    enablePaste();
    QObject::connect(copy, &QAction::triggered, &shell.features, enablePaste);
    QObject::connect(&shell.workspace, &Workspace::currentChanged, &shell.features, enablePaste);
}

} // namespace

void applyStackFile(Shell& shell, const QString& path, const QString& name)
{
    Document* document = shell.workspace.current();
    if (!document)
        throw Error(
            Text::tr("Open a picture first, and then apply “%1” to it. A stack file holds only filters.").arg(name));
    shell.tasks.run(
        Text::tr("Applying %1").arg(name), document, [path](const Progress&) { return loadStackFile(path); },
        [&shell, document, name](const Stack& steps) {
            appendSteps(*document, steps, Text::tr("Apply %1").arg(name));
            shell.announce(steps.isEmpty() ? Text::tr("%1 has no steps").arg(name) : Text::tr("Applied %1").arg(name));
        });
}

void chooseStackFile(Shell& shell, const QString& title, const std::function<void(const QString& path)>& chosen)
{
    chooseFileToOpen(&shell.window, title, stackFileType(), chosen);
}

void exportStack(Shell& shell, const QString& name, const std::function<Stack()>& stack)
{
    chooseFileToSave(
        &shell.window, Text::tr("Export Stack"), stackFileType(), name + ".json", [&shell, stack](const QString& path) {
            const QString file = QFileInfo(path).fileName();
            shell.tasks.start({.title = Text::tr("Saving %1").arg(file),
                               .work = [path, stack](const Progress&) { writeFile(path, writeStackFile(stack())); },
                               .done = [&shell, file] { shell.announce(Text::tr("Saved %1").arg(file)); }});
        });
}

void installStackSharing(Shell& shell)
{
    addCopyAndPaste(shell);
    const auto apply = [&shell](const QString& path) { applyStackFile(shell, path, QFileInfo(path).fileName()); };
    shell.opener.addFileHandler([apply](const QString& path) {
        const bool isStack = path.endsWith(".json", Qt::CaseInsensitive);
        if (isStack)
            apply(path);
        return isStack;
    });
    shell.commands.add({.id = "stack.apply",
                        .text = Text::tr("Apply Stack &File…"),
                        .help = Text::tr("Add the steps of a stack file to this picture"),
                        .menu = Menu::Filter,
                        .group = stackCommandGroup},
                       [&shell, apply] { chooseStackFile(shell, Text::tr("Apply Stack File"), apply); });
    shell.commands.add({.id = "stack.export",
                        .text = Text::tr("E&xport Stack…"),
                        .help = Text::tr("Write the steps to a stack file, for the command line or someone else"),
                        .menu = Menu::Filter,
                        .group = stackCommandGroup,
                        .needs = Command::Needs::Step},
                       [&shell] {
                           const Document& document = *shell.workspace.current();
                           exportStack(shell, QFileInfo(document.title()).completeBaseName(),
                                       [stack = document.recipe().stack] { return stack; });
                       });
}

} // namespace sfumato
