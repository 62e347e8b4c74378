#include "core/text.h"
#include "io/source.h"
#include "ui/common/open_dialog.h"
#include "ui/tools/mask/mask_commands.h"
#include "ui/tools/mask/shape_geometry.h"
#include "ui/tools/mask/subject_tool.h"
#include "ui/tools/tool_commands.h"

#include <QFileDialog>

namespace sfumato {
namespace {

void addMaskedBlur(const MaskEditor& editor, const Shape& shape, const QString& mode, const QString& name)
{
    Step step = editor.suitableBlur();
    step.arguments.set("mask-mode", mode);
    step.mask.shapes << shape;
    editor.workspace().current()->addStep(step, {name});
}

Shape focusEllipse(const MaskEditor& editor)
{
    Shape ellipse = editor.suitableShape(ShapeKind::Ellipse);
    ellipse.arguments.set("invert", true);
    const Arguments& box = ellipse.arguments;
    return withNumber(ellipse, "feather", std::round(0.6 * std::min(box.number("width"), box.number("height"))));
}

/// Asks for a picture and loads it. `use` runs with the document current that was so at first.
void askForImageShape(Shell& shell, const QString& title, const std::function<void(const Shape&)>& use)
{
    Document* document = shell.workspace.current();
    QFileDialog* dialog = openDialog(&shell.window, title, Text::tr("Pictures"), readableExtensions());
    dialog->setDirectory(QFileInfo(document->source().path).path());
    QObject::connect(dialog, &QFileDialog::fileSelected, document, [&shell, document, use](const QString& path) {
        const auto load = [path](const Progress& progress) {
            Shape shape = Shape::of(ShapeKind::Image);
            shape.picture = MaskPicture::fromImage(loadPixels(path, progress));
            return shape;
        };
        shell.tasks.run(Text::tr("Loading %1").arg(QFileInfo(path).fileName()), document, load,
                        [&shell, document, use](const Shape& shape) {
                            shell.workspace.setCurrent(document);
                            use(shape);
                        });
    });
    dialog->open();
}

} // namespace

void installEffectCommands(Shell& shell, const MaskTools& tools)
{
    const auto addEffect = [&](Command command, const std::function<Shape()>& shape, const QString& mode,
                               CanvasTool& tool) {
        command.menu = Menu::Filter;
        command.group = 10;
        command.bar = Command::Bar::Main;
        shell.commands.add(command, [=, &shell, &tool, name = QString(command.text).remove('&')] {
            addMaskedBlur(tools.editor, shape(), mode, name);
            tools.subject.setMarkingBackground(false);
            pickTool(shell, &tool);
        });
    };
    addEffect(
        {.id = "effect.background",
         .text = Text::tr("Blur Bac&kground"),
         .help = Text::tr("Blur all but the subject that you then draw across"),
         .icon = "blur-background",
         .keys = {QKeySequence("Ctrl+G")}},
        [] {
            Shape subject = emptySubject();
            subject.arguments.set("invert", true);
            return subject;
        },
        "isolate", tools.subject);
    addEffect(
        {.id = "effect.focus",
         .text = Text::tr("F&ocus"),
         .help = Text::tr("Keep an ellipse sharp, and blur more and more around it"),
         .icon = "focus",
         .keys = {QKeySequence("Ctrl+F")}},
        [tools] { return focusEllipse(tools.editor); }, "depth", tools.handles);
    addEffect(
        {.id = "effect.tilt-shift",
         .text = Text::tr("&Tilt-Shift"),
         .help = Text::tr("Keep a strip sharp, which makes a scene look like a model"),
         .icon = "tilt-shift",
         .keys = {QKeySequence("Ctrl+T")}},
        [tools] { return tools.editor.suitableShape(ShapeKind::Band); }, "depth", tools.handles);

    shell.commands.add({.id = "effect.depth-map",
                        .text = Text::tr("Blur by &Depth Map…"),
                        .help = Text::tr("Blur the more, the lighter another picture is"),
                        .menu = Menu::Filter,
                        .group = 10},
                       [&shell, tools] {
                           askForImageShape(shell, Text::tr("Load Depth Map"), [tools](const Shape& shape) {
                               addMaskedBlur(tools.editor, shape, "depth", Text::tr("Blur by Depth Map"));
                           });
                       });
    shell.commands.add({.id = "mask.load",
                        .text = Text::tr("L&oad Mask Image…"),
                        .help = Text::tr("Let the filter act where another picture is white"),
                        .icon = "mask-image",
                        .menu = Menu::Mask,
                        .group = 20},
                       [&shell, tools] {
                           askForImageShape(shell, Text::tr("Load Mask Image"),
                                            [tools](const Shape& shape) { tools.editor.addShape(shape); });
                       });
}

} // namespace sfumato
