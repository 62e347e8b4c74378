#include "find/models.h"

#include "core/error.h"
#include "core/installation.h"
#include "core/text.h"

#include <QCryptographicHash>
#include <QDir>
#include <QStandardPaths>

namespace sfumato {
namespace {

/// Far more than any model takes, so that a wrong file is never read whole.
constexpr qint64 mostModelBytes = 16 << 20;

bool isPinnedModel(const QByteArray& content, const QString& name)
{
    const QByteArray checksum = QCryptographicHash::hash(content, QCryptographicHash::Sha256).toHex();
    return QByteArray(SFUMATO_MODEL_CHECKSUMS).contains(checksum + "  " + name.toUtf8());
}

} // namespace

QStringList modelFolders()
{
    const QString userData = QStandardPaths::writableLocation(QStandardPaths::GenericDataLocation);
    return modelFoldersBefore({installedPath(SFUMATO_MODEL_FOLDER), userData + "/sfumato/models"});
}

QString modelFileName(Model model)
{
    return model == Model::Faces ? "yunet.onnx" : "selfie-segmentation.onnx";
}

QByteArray readModel(Model model, const QStringList& folders)
{
    const QString name = modelFileName(model);
    const QString title =
        model == Model::Faces ? Text::tr("The model that finds faces") : Text::tr("The model that finds people");
    for (const QString& folder : folders) {
        QFile file(QDir(folder).filePath(name));
        if (!QFileInfo(file).isFile())
            continue;
        if (!file.open(QIODevice::ReadOnly))
            throw Error(Text::tr("%1, %2, cannot be read: %3.").arg(title, file.fileName(), file.errorString()));
        QByteArray content = file.read(std::min(file.size(), mostModelBytes));
        if (!isPinnedModel(content, name)) {
            throw Error(Text::tr("%1, %2, is damaged or of another version. Replace it with the one in Sfumato's "
                                 "package, or install Sfumato again.")
                            .arg(title, file.fileName()));
        }
        return content;
    }
    throw Error(Text::tr("%1, %2, is missing. Install Sfumato again, or name a folder that holds it with --models or "
                         "SFUMATO_MODELS. It is not in %3.")
                    .arg(title, name, folders.join(", ")));
}

} // namespace sfumato
