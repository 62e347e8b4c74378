#include "ui/tools/mask/mask_commands.h"

#include "core/text.h"
#include "ui/stack/step_panel.h"
#include "ui/tools/mask/brush_tool.h"
#include "ui/tools/mask/mask_edits.h"
#include "ui/tools/mask/mask_panel.h"
#include "ui/tools/mask/redact_tool.h"
#include "ui/tools/mask/subject_tool.h"
#include "ui/tools/tool_commands.h"
#include "ui/window/features.h"

#include <QMenu>

namespace sfumato {
namespace {

/// Returns the commands that add to a mask.
QList<QAction*> addDrawingTools(Shell& shell, const MaskParts& parts, SubjectTool* subject)
{
    QList<QAction*> actions;
    const auto add = [&](const QString& name, const QString& text, const QString& help, const char* key,
                         CanvasTool* tool) {
        addToolCommand(shell, {"tool." + name, text, help, name, {QKeySequence(key)}, Menu::Mask, 10}, tool);
        actions << shell.commands.find("tool." + name);
    };
    using enum ShapeKind;
    add("rect", Text::tr("&Rectangle"), Text::tr("Limit the filter to a rectangle"), "M", new ShapeTool(parts, Rect));
    add("ellipse", Text::tr("&Ellipse"), Text::tr("Limit the filter to an ellipse"), "O",
        new ShapeTool(parts, Ellipse));
    add("lasso", Text::tr("&Lasso"), Text::tr("Limit the filter to an outline that you draw"), "L",
        new ShapeTool(parts, Lasso));
    add("gradient", Text::tr("&Gradient"), Text::tr("Fade the filter in across the picture"), "G",
        new ShapeTool(parts, Gradient));
    add("band", Text::tr("Ba&nd"), Text::tr("Keep a strip free of the filter"), "T", new ShapeTool(parts, Band));
    add("brush", Text::tr("&Brush"), Text::tr("Paint the filter on"), "B", new BrushTool(parts, false));
    add("eraser", Text::tr("Er&aser"), Text::tr("Take the filter off where you paint"), "E",
        new BrushTool(parts, true));
    add("subject", Text::tr("Select &Subject"), Text::tr("Find a subject's outline from a few strokes"), "S", subject);
    return actions;
}

/// Returns the commands that need a mask.
QList<QAction*> addMaskEdits(Shell& shell, MaskEditor& editor)
{
    const auto add = [&](Command command, const std::function<void()>& run) {
        command.menu = Menu::Mask;
        command.group = 30;
        command.needs = Command::Needs::Nothing;
        QAction* action = shell.commands.add(command, run);
        action->setEnabled(false);
        QObject::connect(&editor, &MaskEditor::changed, action,
                         [action, &editor] { action->setEnabled(!editor.mask().isEmpty()); });
        return action;
    };
    QAction* invert = add({.id = "mask.invert",
                           .text = Text::tr("&Invert Mask"),
                           .help = Text::tr("Swap where the filter acts and where it does not"),
                           .icon = "invert",
                           .keys = {QKeySequence("Ctrl+I")}},
                          [&editor] { editor.change(Text::tr("Mask: invert")).apply(inverted(editor.mask())); });
    QAction* remove = add({.id = "mask.remove-shape",
                           .text = Text::tr("Re&move Shape"),
                           .help = Text::tr("Take the selected shape out of the mask"),
                           .icon = "remove",
                           .keys = {QKeySequence::Delete, Qt::Key_Backspace}},
                          [&editor] { editor.removeShape(); });
    remove->setShortcutContext(Qt::WidgetShortcut);
    // Without a tool no shape shows on the canvas, and the key would remove one unseen.
    QObject::connect(&shell.canvas, &Canvas::toolChanged, remove, [&shell, remove] {
        qobject_cast<MaskTool*>(shell.canvas.tool()) ? shell.canvas.addAction(remove)
                                                     : shell.canvas.removeAction(remove);
    });
    add({.id = "mask.clear",
         .text = Text::tr("&Clear Mask"),
         .help = Text::tr("Let the filter act on the whole picture again")},
        [&editor] { editor.change(Text::tr("Mask: clear")).apply({}); });
    return {invert, remove};
}

QAction* addOverlayCommand(Shell& shell, MaskOverlay& overlay, const std::function<void()>& showMaskTool)
{
    auto* always = new QAction(&shell.window);
    always->setCheckable(true);
    QObject::connect(always, &QAction::toggled, &overlay, [&overlay, showMaskTool](bool on) {
        overlay.setAlwaysShown(on);
        if (on)
            showMaskTool();
    });
    QObject::connect(&shell.canvas, &Canvas::toolChanged, always, [&shell, always] {
        if (!qobject_cast<MaskTool*>(shell.canvas.tool()))
            always->setChecked(false);
    });
    return shell.commands.add({.id = "mask.show",
                               .text = Text::tr("Sho&w Mask"),
                               .help = Text::tr("Keep the picture tinted where the selected filter acts"),
                               .icon = "show-mask",
                               .keys = {QKeySequence("Q")},
                               .menu = Menu::Mask,
                               .group = 40},
                              always);
}

} // namespace

void installMaskCommands(Shell& shell)
{
    auto* editor = new MaskEditor(shell.workspace, &shell.features);
    auto* overlay = new MaskOverlay(*editor, shell.canvas);
    const MaskParts parts{*editor, *overlay, shell.canvas};
    auto* handles = new ShapeTool(parts, std::nullopt);
    auto* subject = new SubjectTool(parts, shell.tasks);

    addToolCommand(shell,
                   {.id = "tool.redact",
                    .text = Text::tr("&Redact"),
                    .help = Text::tr("Cover secrets so that they cannot be recovered"),
                    .icon = "redact",
                    .keys = {QKeySequence("R")},
                    .menu = Menu::Filter,
                    .group = 20},
                   new RedactTool(parts));
    addToolCommand(shell,
                   {.id = "tool.shapes",
                    .text = Text::tr("E&dit Shapes"),
                    .help = Text::tr("Move, resize, turn and feather the shapes of the mask"),
                    .icon = "pointer",
                    .keys = {QKeySequence("V")},
                    .menu = Menu::Mask,
                    .group = 10},
                   handles);
    QList<QAction*> additions = addDrawingTools(shell, parts, subject);
    installEffectCommands(shell, {*editor, *handles, *subject});
    additions << shell.commands.find("mask.load");

    const auto showMaskTool = [&shell, handles] {
        if (!qobject_cast<MaskTool*>(shell.canvas.tool()))
            shell.canvas.setTool(handles);
    };
    QAction* show = addOverlayCommand(shell, *overlay, showMaskTool);
    auto* panel = new MaskPanel(*editor, additions, QList{show} + addMaskEdits(shell, *editor));
    QObject::connect(panel, &MaskPanel::shapePicked, editor, showMaskTool);
    shell.stepPanel.addSection(panel, StepPanel::Place::BelowParameters);
    installMaskThumbnails(shell);
}

} // namespace sfumato
