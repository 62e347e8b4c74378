#include "core/text.h"
#include "ui/common/icons.h"
#include "ui/common/messages.h"
#include "ui/stack/stack_list.h"
#include "ui/stack/step_panel.h"
#include "ui/window/features.h"

#include <QBoxLayout>
#include <QDockWidget>
#include <QLabel>
#include <QMenu>
#include <QPushButton>
#include <QToolButton>

namespace sfumato {
namespace {

/// Redactions are left out: they need a mask, so the Redact tool makes them.
void installFilterCommands(Shell& shell)
{
    for (const Filter& filter : allFilters()) {
        if (filter.redacts)
            continue;
        Command command{.id = "filter." + filter.name,
                        .text = plainMenuText(filter.title),
                        .help = filter.summary,
                        .menu = Menu::Filter,
                        .group = 30};
        if (filter.name == "blur") {
            command.icon = "blur";
            command.keys = {QKeySequence("Ctrl+B")};
            command.group = 10;
            command.bar = Command::Bar::Main;
        }
        shell.commands.add(command, [&shell, &filter] { shell.workspace.current()->addStep(Step::of(filter)); });
    }
}

void duplicateStep(Document& document)
{
    const Step step = *document.selectedStep();
    const int index = document.selectedIndex() + 1;
    Recipe recipe = document.recipe();
    recipe.stack.insert(index, step);
    document.edit(recipe, {.name = Text::tr("Duplicate %1").arg(step.filter->title), .select = index});
}

void removeStep(Document& document)
{
    Recipe recipe = document.recipe();
    recipe.stack.removeAt(document.selectedIndex());
    document.edit(recipe);
}

void switchSelectedStep(Document& document)
{
    Step step = *document.selectedStep();
    step.enabled = !step.enabled;
    document.editStep(document.selectedIndex(), step);
}

/// A command on the selected step: in the Edit menu, the list's context menu and, if it has an icon, above the list.
QAction* addStepCommand(Shell& shell, Command command, const std::function<void(Document&)>& run)
{
    command.menu = Menu::Edit;
    command.group = 40;
    command.needs = Command::Needs::Step;
    QAction* action = shell.commands.add(command, [&shell, run] { run(*shell.workspace.current()); });
    shell.stepPanel.list().addAction(action);
    if (!command.icon.isEmpty()) {
        QToolButton* button = iconButton(command.icon, action->iconText());
        button->setDefaultAction(action);
        shell.stepPanel.addButton(button, Qt::AlignRight);
    }
    return action;
}

void installStepCommands(Shell& shell)
{
    QAction* up = addStepCommand(shell,
                                 {.id = "step.up",
                                  .text = Text::tr("Move Fi&lter Up"),
                                  .help = Text::tr("Apply the selected filter earlier"),
                                  .icon = "up",
                                  .keys = {QKeySequence("Ctrl+Up")}},
                                 [](Document& document) { moveSelectedStep(document, document.selectedIndex() - 1); });
    QAction* down =
        addStepCommand(shell,
                       {.id = "step.down",
                        .text = Text::tr("Move Filter Do&wn"),
                        .help = Text::tr("Apply the selected filter later"),
                        .icon = "down",
                        .keys = {QKeySequence("Ctrl+Down")}},
                       [](Document& document) { moveSelectedStep(document, document.selectedIndex() + 1); });
    QObject::connect(&shell.workspace, &Workspace::changed, &shell.features, [&shell, up, down] {
        const Document* document = shell.workspace.current();
        up->setEnabled(document && document->selectedIndex() > 0);
        down->setEnabled(document && document->selectedIndex() < document->recipe().stack.size() - 1);
    });
    addStepCommand(shell,
                   {.id = "step.switch",
                    .text = Text::tr("Switch Filter &On or Off"),
                    .help = Text::tr("See the picture with and without the selected filter"),
                    .keys = {QKeySequence("Ctrl+/")}},
                   switchSelectedStep);
    addStepCommand(shell,
                   {.id = "step.duplicate",
                    .text = Text::tr("&Duplicate Filter"),
                    .help = Text::tr("Add a copy of the selected filter, with its mask"),
                    .icon = "duplicate",
                    .keys = {QKeySequence("Ctrl+D")}},
                   duplicateStep);
    // Only in the list, since on the canvas the key belongs to the tool.
    addStepCommand(shell,
                   {.id = "step.remove",
                    .text = Text::tr("Re&move Filter"),
                    .help = Text::tr("Take the selected filter out of the stack"),
                    .icon = "remove",
                    .keys = {QKeySequence::Delete}},
                   removeStep)
        ->setShortcutContext(Qt::WidgetShortcut);
}

/// The Add button and what an empty stack shows.
void installInvitation(Shell& shell)
{
    QToolButton* add = iconButton("add", Text::tr("Add a filter to the stack"));
    add->setText(Text::tr("Add filter"));
    add->setToolButtonStyle(Qt::ToolButtonTextBesideIcon);
    add->setPopupMode(QToolButton::InstantPopup);
    add->setMenu(shell.commands.menu(Menu::Filter));
    shell.stepPanel.addButton(add, Qt::AlignLeft);

    auto* blur = new QPushButton(Text::tr("Blur the Picture"));
    blur->setObjectName("firstBlur");
    blur->setProperty("role", "primary");
    QObject::connect(blur, &QPushButton::clicked, shell.commands.find("filter.blur"), &QAction::trigger);
    QLabel* hint = hintLabel(Text::tr("Filters stay editable, and your file is never changed."));
    hint->setAlignment(Qt::AlignCenter);
    auto* placeholder = new QWidget;
    auto* column = new QVBoxLayout(placeholder);
    column->setContentsMargins(24, 28, 24, 12);
    column->setSpacing(12);
    column->addWidget(blur, 0, Qt::AlignHCenter);
    column->addWidget(hint);
    column->addStretch();
    shell.stepPanel.setPlaceholder(placeholder);

    QLabel* warning = hintLabel(Text::tr("A blur can be reversed. To hide a secret, use Redact (R)."));
    shell.stepPanel.addSection(warning, StepPanel::Place::BelowParameters);

    const auto refresh = [&shell, add, blur, warning] {
        const Step* step = shell.workspace.selectedStep();
        add->setEnabled(shell.workspace.current() != nullptr);
        blur->setEnabled(add->isEnabled());
        warning->setVisible(step && step->filter->name == "blur");
    };
    QObject::connect(&shell.workspace, &Workspace::changed, &shell.features, refresh);
    refresh();
}

} // namespace

void installStackCommands(Shell& shell)
{
    installFilterCommands(shell);
    installStepCommands(shell);
    installInvitation(shell);
    shell
        .addPanel({.id = "view.filters",
                   .text = Text::tr("&Filters"),
                   .help = Text::tr("Show or hide the filter stack"),
                   .keys = {QKeySequence("F6")},
                   .menu = Menu::View,
                   .group = 40},
                  &shell.stepPanel, Qt::RightDockWidgetArea)
        ->show();
}

} // namespace sfumato
