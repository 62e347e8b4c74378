#include "ui/presets/stack_sharing.h"

#include "core/text.h"
#include "recipe/stack_json.h"
#include "ui/common/dialogs.h"
#include "ui/shell/word_dialogs.h"

#include <QFileInfo>
#include <QMainWindow>

namespace sfumato {
namespace {

QString stackFileType()
{
    return Text::tr("Sfumato stacks (*.json)");
}

} // namespace

void applyStackFile(QWidget& window, Workspace& workspace, const QString& path, const QString& name)
{
    Document* document = workspace.current();
    if (!document)
        throw Error(
            Text::tr("Open a picture first, and then apply “%1” to it. A stack file holds only filters.").arg(name));
    const Edit how{Text::tr("Apply %1").arg(name)};
    const auto adding = [](const Recipe& look) -> Change {
        return [look](Recipe& recipe) { recipe = withLook(recipe, look); };
    };
    const auto load = [=, &window](const Progress&) -> Change {
        const Recipe look = loadStackFile(path);
        if (look == Recipe())
            throw Error(Text::tr("%1 has no steps.").arg(name));
        if (stepLackingWords(look) < 0)
            return adding(look);
        return [=, &window](Recipe&) {
            askForLackingWords(window, *document, look,
                               [=](const Recipe& complete) { document->edit(adding(complete), how); });
            throw Cancelled(); // An exit that waits for this edit must not go ahead without it.
        };
    };
    document->editLater(Text::tr("Applying %1").arg(name), load, how);
}

void chooseStackFile(QWidget& window, const QString& title, const std::function<void(const QString& path)>& chosen)
{
    chooseFileToOpen(&window, title, stackFileType(), chosen);
}

StackSharing::StackSharing(Commands& commands, Workspace& workspace, Exits& exits, const Announcer& announcer,
                           Opener& opener)
    : QObject(&commands), m_window(commands.window()), m_workspace(workspace), m_exits(exits), m_announcer(announcer),
      m_writing(workspace.tasks(), TaskLane::Order::InTurn)
{
    addCopyAndPaste(commands);
    addFileCommands(commands, opener);
}

void StackSharing::withCurrentStack(const std::function<void(const Snapshot&)>& use)
{
    m_exits.leave(*m_workspace.current(), *this,
                  {.title = tr("Completing the stack"), .refusal = tr("The stack was not taken."), .proceed = use});
}

void StackSharing::exportStackFile(const QString& name, const QString& path)
{
    m_writing.start(taskFor(
        {}, [path](const Progress&) { return loadStackFile(path); },
        [this, name](const Recipe& stack) { exportStack(name, stack); }));
}

void StackSharing::exportStack(const QString& name, const Recipe& stack)
{
    askWhetherToKeepWords(m_window, *this, stack, [=, this](Words words) {
        chooseFileToSave(&m_window, tr("Export Stack"), stackFileType(), name + ".json",
                         [=, this](const QString& path) { write(path, stack, words); });
    });
}

void StackSharing::write(const QString& path, const Recipe& stack, Words words)
{
    const QString file = QFileInfo(path).fileName();
    m_writing.start({.title = tr("Saving %1").arg(file),
                     .work = [=, agreed = FileVersion::of(path)](
                                 const Progress&) { writeFile(path, writeStackFile(stack, words), agreed); },
                     .done = [this, file] { m_announcer.say(tr("Saved %1").arg(file)); }});
}

void StackSharing::addCopyAndPaste(Commands& commands)
{
    const auto enablePaste = [this, &commands] {
        commands.find("stack.paste")->setEnabled(m_workspace.current() && m_copied != Recipe());
    };
    commands.add({.id = "stack.copy",
                  .text = tr("Copy &Stack"),
                  .help = tr("Copy the steps, the marks and the backdrop, to paste in another tab"),
                  .keys = {QKeySequence("Ctrl+Shift+C")},
                  .menu = Menu::Edit,
                  .group = 30,
                  .needs = Command::Needs::Look},
                 [this, enablePaste] {
                     // It stays in the program, where a document searches for whatever its shapes still lack.
                     Document& document = *m_workspace.current();
                     m_copied = {};
                     enablePaste();
                     document.afterLateEdits([this, &document, enablePaste](bool allMade) {
                         m_copied = allMade ? lookOf(document.recipe()) : Recipe();
                         m_announcer.say(allMade ? tr("Copied the stack") : tr("Nothing was copied."));
                         enablePaste();
                     });
                 });
    commands.add({.id = "stack.paste",
                  .text = tr("Paste Stac&k"),
                  .help = tr("Add the copied steps to this picture"),
                  .keys = {QKeySequence("Ctrl+Shift+V")},
                  .menu = Menu::Edit,
                  .group = 30,
                  .needs = Command::Needs::Nothing},
                 [this] {
                     m_workspace.current()->edit([this](Recipe& recipe) { recipe = withLook(recipe, m_copied); },
                                                 {tr("Paste stack")});
                 });
    connect(&m_workspace, &Workspace::currentChanged, this, enablePaste);
    enablePaste();
}

void StackSharing::addFileCommands(Commands& commands, Opener& opener)
{
    constexpr int group = 90;
    const auto apply = [this](const QString& path) {
        applyStackFile(m_window, m_workspace, path, QFileInfo(path).fileName());
    };
    opener.addFileHandler("json", apply);
    commands.add({.id = "stack.apply",
                  .text = tr("Apply Stack &File…"),
                  .help = tr("Add the steps of a stack file to this picture"),
                  .menu = Menu::Filter,
                  .group = group},
                 [this, apply] { chooseStackFile(m_window, tr("Apply Stack File"), apply); });
    commands.add({.id = "stack.export",
                  .text = tr("E&xport Stack…"),
                  .help = tr("Write the steps to a stack file, for the command line or someone else"),
                  .menu = Menu::Filter,
                  .group = group,
                  .needs = Command::Needs::Look},
                 [this] {
                     withCurrentStack([this](const Snapshot& snapshot) {
                         exportStack(QFileInfo(snapshot.title()).completeBaseName(), snapshot.recipe());
                     });
                 });
}

} // namespace sfumato
