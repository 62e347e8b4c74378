#include "ui/tools/tool_commands.h"

#include "core/text.h"
#include "ui/canvas/canvas.h"
#include "ui/window/features.h"

namespace sfumato {

void pickTool(const Shell& shell, CanvasTool* tool)
{
    shell.canvas.setTool(tool);
    shell.canvas.setFocus(Qt::OtherFocusReason);
}

void addToolCommand(Shell& shell, Command command, CanvasTool* tool)
{
    command.bar = Command::Bar::Tools;
    QAction* action = shell.commands.add(command, [&shell, tool] { pickTool(shell, tool); });
    action->setCheckable(true);
    const auto follow = [&shell, action, tool] { action->setChecked(shell.canvas.tool() == tool); };
    QObject::connect(&shell.canvas, &Canvas::toolChanged, action, follow);
    QObject::connect(action, &QAction::triggered, action, follow);
    follow();
}

void installPanTool(Shell& shell)
{
    addToolCommand(shell,
                   {.id = "tool.pan",
                    .text = Text::tr("Pan"),
                    .help = Text::tr("Put the tool away, and drag to move the view"),
                    .icon = "pan",
                    .keys = {QKeySequence("H")},
                    .menu = Menu::View,
                    .group = 15},
                   nullptr);
    QObject::connect(&shell.workspace, &Workspace::currentChanged, &shell.features, [&shell] {
        if (!shell.workspace.current())
            shell.canvas.setTool(nullptr);
    });
}

} // namespace sfumato
