#include "ui/kernel/kernel_saving.h"

#include "core/phrases.h"
#include "core/text.h"
#include "io/files.h"
#include "ui/common/dialogs.h"
#include "ui/shell/shell.h"

#include <QDir>

namespace sfumato {
namespace {

void writeKernelFiles(Shell& shell, const QDir& folder, const std::vector<KernelFile>& files)
{
    const QString names = QLocale().createSeparatedList(namesOf(files));
    shell.tasks.start({.title = Text::tr("Saving %1").arg(names),
                       .work =
                           [folder = folder.path(), files](const Progress&) {
                               for (const KernelFile& file : files)
                                   writeFile(QDir(folder).filePath(file.name), file.text.toUtf8());
                           },
                       .done = [&shell, names] { shell.announce(Text::tr("Saved %1").arg(names)); }});
}

} // namespace

void saveKernelFiles(Shell& shell, const std::vector<KernelFile>& files)
{
    const QString suggestion = files.front().name;
    const QString type = "*." + QFileInfo(suggestion).suffix();
    chooseFileToSave(&shell.window, Text::tr("Save Kernel"), type, suggestion, [&shell, files](const QString& path) {
        const QDir folder = QFileInfo(path).dir();
        std::vector<KernelFile> named = files;
        named.front().name = QFileInfo(path).fileName();
        const auto write = [&shell, folder, named] { writeKernelFiles(shell, folder, named); };

        QStringList inTheWay = namesOf(files).mid(1);
        inTheWay.removeIf([&](const QString& name) { return !folder.exists(name); });
        if (inTheWay.isEmpty())
            write();
        else
            confirm(&shell.window, Text::tr("That folder already has %1. Replace it?").arg(inTheWay.join(", ")),
                    Text::tr("Replace"), write);
    });
}

} // namespace sfumato
