#include "core/installation.h"

#include "system/system.h"

#include <QDir>

#include <mutex>

namespace sfumato {
namespace {

std::mutex chosenModelFolderMutex;
QString chosenModelFolder;

} // namespace

QString installedPath(const QString& path)
{
    return QDir::cleanPath(QDir(QFileInfo(os::programPath()).path() + "/..").filePath(path));
}

void setModelFolder(const QString& folder)
{
    const std::scoped_lock lock(chosenModelFolderMutex);
    chosenModelFolder = folder;
}

QStringList modelFoldersBefore(const QStringList& usual)
{
    const std::scoped_lock lock(chosenModelFolderMutex);
    QStringList folders = QStringList{chosenModelFolder, qEnvironmentVariable("SFUMATO_MODELS")} + usual;
    folders.removeAll(QString());
    folders.removeDuplicates();
    return folders;
}

} // namespace sfumato
