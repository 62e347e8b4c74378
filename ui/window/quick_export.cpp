#include "core/text.h"
#include "io/files.h"
#include "jobs/export.h"
#include "ui/window/features.h"

#include <QFileDialog>

namespace sfumato {

void installQuickExport(Shell& shell)
{
    shell.commands.add({.id = "file.export",
                        .text = Text::tr("&Export…"),
                        .help = Text::tr("Write the finished picture to a file"),
                        .icon = "export",
                        .keys = {QKeySequence("Ctrl+E")},
                        .group = 30,
                        .bar = Command::Bar::Main},
                       [&shell] {
                           const Source source = shell.workspace.current()->source();
                           const Recipe recipe = shell.workspace.current()->recipe();
                           const QString path = QFileDialog::getSaveFileName(&shell.window, Text::tr("Export"));
                           if (path.isEmpty())
                               return;
                           const auto engine = std::make_shared<Engine>(shell.workspace.backend());
                           shell.tasks.start({.title = Text::tr("Exporting %1").arg(QFileInfo(path).fileName()),
                                              .work = [=](const Progress& progress) {
                                                  exportToFile(*engine, source, recipe, {}, path, progress);
                                              }});
                       });
}

} // namespace sfumato
