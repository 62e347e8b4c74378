#include "core/text.h"
#include "jobs/export.h"
#include "ui/shell/opener.h"
#include "ui/window/features.h"

#include <QClipboard>
#include <QGuiApplication>
#include <QMimeData>
#include <QUndoGroup>

namespace sfumato {
namespace {

void installUndo(Shell& shell)
{
    auto* histories = new QUndoGroup(&shell.features);
    QObject::connect(&shell.workspace, &Workspace::added, histories,
                     [histories](Document& document) { histories->addStack(&document.history()); });
    QObject::connect(&shell.workspace, &Workspace::currentChanged, histories, [histories, &shell] {
        Document* document = shell.workspace.current();
        histories->setActiveStack(document ? &document->history() : nullptr);
    });
    shell.commands.add({.id = "edit.undo",
                        .text = Text::tr("&Undo"),
                        .help = Text::tr("Take back the last change"),
                        .icon = "undo",
                        .keys = standardKeys(QKeySequence::Undo),
                        .menu = Menu::Edit,
                        .group = 10,
                        .needs = Command::Needs::Nothing,
                        .bar = Command::Bar::Main},
                       histories->createUndoAction(&shell.window, Text::tr("&Undo")));
    shell.commands.add(
        {.id = "edit.redo",
         .text = Text::tr("&Redo"),
         .help = Text::tr("Make the change again that was undone"),
         .icon = "redo",
         .keys = standardKeys(QKeySequence::Redo, {QKeySequence("Ctrl+Shift+Z"), QKeySequence("Ctrl+Y")}),
         .menu = Menu::Edit,
         .group = 10,
         .needs = Command::Needs::Nothing,
         .bar = Command::Bar::Main},
        histories->createRedoAction(&shell.window, Text::tr("&Redo")));
}

struct CopiedPicture {
    QByteArray png; ///< Without it, Qt would encode one on the GUI thread for every paste.
    QImage image;
    std::stop_token overtaken;
};

/// In sRGB, since most programs that paste ignore profiles.
CopiedPicture renderCopy(Engine& engine, const Source& source, const Recipe& recipe, const Progress& progress)
{
    const ExportOptions png{.depth = 8, .toSrgb = true, .metadata = MetadataPolicy::None};
    return {exportToBytes(engine, source, recipe, png, progress),
            engine.render({.picture = source.picture, .recipe = recipe, .toSrgb = true}, {progress.stop}).toQImage(),
            progress.stop};
}

/// The result cancels the copy.
std::stop_source copyPicture(Shell& shell)
{
    // The clipboard often holds the very screenshot being redacted, and a quick paste must not get that.
    QGuiApplication::clipboard()->setMimeData(new QMimeData);

    const Document& document = *shell.workspace.current();
    const auto render = [engine = std::make_shared<Engine>(shell.workspace.backend()), source = document.source(),
                         recipe = document.recipe()](const Progress& progress) {
        return renderCopy(*engine, source, recipe, progress);
    };
    const auto offer = [&shell](const CopiedPicture& copy) {
        if (copy.overtaken.stop_requested())
            return;
        auto* data = new QMimeData;
        data->setData("image/png", copy.png);
        data->setImageData(copy.image);
        QGuiApplication::clipboard()->setMimeData(data);
        shell.announce(Text::tr("Copied the picture, %1 × %2").arg(copy.image.width()).arg(copy.image.height()));
    };
    return shell.tasks.run(Text::tr("Copying %1").arg(document.title()), &shell.features, render, offer);
}

} // namespace

void installEditCommands(Shell& shell)
{
    installUndo(shell);
    shell.commands.add({.id = "edit.copy",
                        .text = Text::tr("&Copy Picture"),
                        .help = Text::tr("Put the finished picture on the clipboard, at full size"),
                        .icon = "copy",
                        .keys = standardKeys(QKeySequence::Copy),
                        .menu = Menu::Edit,
                        .group = 20,
                        .bar = Command::Bar::Main},
                       [&shell, last = std::make_shared<std::stop_source>()] {
                           last->request_stop();
                           *last = copyPicture(shell);
                       });
    shell.commands.add({.id = "edit.paste",
                        .text = Text::tr("&Paste as New Tab"),
                        .help = Text::tr("Open the picture or files on the clipboard"),
                        .icon = "paste",
                        .keys = standardKeys(QKeySequence::Paste),
                        .menu = Menu::Edit,
                        .group = 20,
                        .needs = Command::Needs::Nothing},
                       [&shell] {
                           const QMimeData nothing;
                           const QMimeData* data = QGuiApplication::clipboard()->mimeData();
                           shell.opener.openData(data ? *data : nothing, Text::tr("Pasted picture"));
                       });
}

} // namespace sfumato
