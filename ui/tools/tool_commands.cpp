#include "ui/tools/tool_commands.h"

#include "ui/canvas/canvas.h"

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

} // namespace sfumato
