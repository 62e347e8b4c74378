#include "core/text.h"
#include "model/framing_edits.h"
#include "model/geometry.h"
#include "ui/tools/framing/crop_tool.h"
#include "ui/tools/framing/resize_dialog.h"
#include "ui/tools/tool_commands.h"
#include "ui/window/features.h"

namespace sfumato {
namespace {

void addFramingCommand(Shell& shell, Command command, const std::function<Framing(const Framing&)>& change)
{
    command.menu = Menu::Image;
    shell.commands.add(command, [&shell, change, name = QString(command.text).remove('&')] {
        Document& document = *shell.workspace.current();
        document.edit({document.recipe().stack, change(document.recipe().framing)}, {name});
    });
}

void askForSize(Shell& shell)
{
    Document& document = *shell.workspace.current();
    const QSize source = document.source().picture.size();
    const QSize natural = naturalSize(source, document.recipe());
    auto* dialog = new ResizeDialog(natural, outputSize(source, document.recipe()), &shell.window);
    dialog->setAttribute(Qt::WA_DeleteOnClose);
    QObject::connect(dialog, &QDialog::accepted, &document, [dialog, natural, &document] {
        const QSize size = dialog->chosenSize();
        Recipe recipe = document.recipe();
        recipe.framing.size = size == natural ? std::nullopt : std::optional(size);
        document.edit(recipe, {Text::tr("Resize to %1 × %2").arg(size.width()).arg(size.height())});
    });
    dialog->open();
}

} // namespace

void installFramingCommands(Shell& shell)
{
    addToolCommand(shell,
                   {.id = "tool.crop",
                    .text = Text::tr("&Crop"),
                    .help = Text::tr("Choose the part of the picture to keep; it can be changed at any time"),
                    .icon = "crop",
                    .keys = {QKeySequence("C")},
                    .menu = Menu::Image,
                    .group = 10},
                   new CropTool(shell.workspace, shell.canvas, &shell.features));
    shell.commands.add({.id = "image.resize",
                        .text = Text::tr("Re&size…"),
                        .help = Text::tr("Set the width and height of the result"),
                        .icon = "resize",
                        .keys = {QKeySequence("Ctrl+Alt+I")},
                        .menu = Menu::Image,
                        .group = 10,
                        .bar = Command::Bar::Tools},
                       [&shell] { askForSize(shell); });
    addFramingCommand(shell,
                      {.id = "image.rotate-right",
                       .text = Text::tr("Rotate &Right"),
                       .help = Text::tr("Turn the picture a quarter turn clockwise"),
                       .icon = "rotate-right",
                       .keys = {QKeySequence("Ctrl+R")},
                       .group = 10,
                       .bar = Command::Bar::Tools},
                      [](const Framing& framing) { return turnedClockwise(framing, 1); });
    addFramingCommand(shell,
                      {.id = "image.rotate-left",
                       .text = Text::tr("Rotate &Left"),
                       .help = Text::tr("Turn the picture a quarter turn anticlockwise"),
                       .icon = "rotate-left",
                       .keys = {QKeySequence("Ctrl+Shift+R")},
                       .group = 10},
                      [](const Framing& framing) { return turnedClockwise(framing, 3); });
    addFramingCommand(shell,
                      {.id = "image.flip-horizontal",
                       .text = Text::tr("Flip &Horizontally"),
                       .help = Text::tr("Swap left and right"),
                       .icon = "flip-horizontal",
                       .group = 20},
                      [](const Framing& framing) { return flipped(framing, Qt::Horizontal); });
    addFramingCommand(shell,
                      {.id = "image.flip-vertical",
                       .text = Text::tr("Flip &Vertically"),
                       .help = Text::tr("Swap top and bottom"),
                       .icon = "flip-vertical",
                       .group = 20},
                      [](const Framing& framing) { return flipped(framing, Qt::Vertical); });
    addFramingCommand(shell,
                      {.id = "image.reset",
                       .text = Text::tr("Reset &Framing"),
                       .help = Text::tr("Take back crop, rotation, flips and size"),
                       .group = 30},
                      [](const Framing&) { return Framing(); });
}

} // namespace sfumato
