#include "detect/runtime/models.h"
#include "core/error.h"
#include "core/installation.h"
#include "core/text.h"
#include <QCryptographicHash>
#include <QDir>
#include <QJsonDocument>
#include <QJsonObject>
#include <QStandardPaths>

namespace sfumato {
namespace {

QJsonObject modelManifest()
{
    QFile file(":/resources/models/manifest.json");
    return QJsonDocument::fromJson(file.open(QIODevice::ReadOnly) ? file.readAll() : QByteArray()).object();
}

} // namespace

QStringList modelFolders()
{
    const QString userData = QStandardPaths::writableLocation(QStandardPaths::GenericDataLocation);
    return modelFoldersBefore({installedPath(SFUMATO_MODEL_FOLDER), userData + "/sfumato/models"});
}

QByteArray readModel(const QString& name, const QStringList& folders)
{
    const QJsonValue model = modelManifest().value(name);
    const QString title = Text::tr("The model %1").arg(model["title"].toString());
    const QString fileName = name + ".onnx";
    for (const QString& folder : folders) {
        QFile file(QDir(folder).filePath(fileName));
        if (!QFileInfo(file).isFile())
            continue;
        if (!file.open(QIODevice::ReadOnly))
            throw Error(Text::tr("%1, %2, cannot be read: %3.").arg(title, file.fileName(), file.errorString()));
        QByteArray content = file.size() == model["bytes"].toInteger() ? file.readAll() : QByteArray();
        if (QCryptographicHash::hash(content, QCryptographicHash::Sha256).toHex() != model["sha256"].toString()) {
            throw Error(Text::tr("%1, %2, is damaged or of another version. Replace it with the one in Sfumato's "
                                 "package, or install Sfumato again.")
                            .arg(title, file.fileName()));
        }
        return content;
    }
    throw Error(Text::tr("%1, %2, is missing. Install Sfumato again, or name a folder that holds it with --models or "
                         "SFUMATO_MODELS. It is not in %3.")
                    .arg(title, fileName, folders.join(", ")));
}

QStringList outputsOfModel(const QString& name)
{
    return modelManifest().value(name)["outputs"].toObject().keys();
}

QStringList modelCredits()
{
    QStringList lines;
    for (const QJsonValue model : modelManifest())
        lines << QStringLiteral("%1: %2 (%3)")
                     .arg(model["title"].toString(), model["maker"].toString(), model["licence"]["name"].toString());
    return lines;
}

} // namespace sfumato
