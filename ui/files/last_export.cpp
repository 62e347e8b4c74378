#include "ui/files/last_export.h"
#include "recipe/migration.h"
#include <QJsonDocument>

#include "editor/settings.h"

namespace sfumato {
namespace {

constexpr auto lastExportKey = "export/last";

} // namespace

std::optional<LastExport> lastExport()
{
    const QVariantMap stored = setting(lastExportKey).toMap();
    const QFileInfo file(stored["path"].toString());
    const FileFormat* format = findExportFormat(file.suffix());
    if (!format || !file.dir().exists())
        return {};
    try {
        const ExportOptions options = ExportOptions::fromJson(
            stored.contains("options") ? QJsonDocument::fromJson(stored["options"].toByteArray()).object()
                                       : exportOptionsInSettings(stored));
        return LastExport{file.dir(), {format, options.values}};
    } catch (const UsageError&) {
        return {}; // The user is then asked.
    }
}

void rememberExport(const QString& path, ExportOptions options)
{
    if (keepsLocation(options.metadata()))
        options.values.set("metadata", QString(keepsCredits(options.metadata()) ? "credits" : "safe"));
    // Not the file's name, which may tell what the picture shows.
    const QFileInfo file(path);
    setSetting(lastExportKey, QVariantMap{{"path", file.absoluteDir().filePath("picture." + file.suffix())},
                                          {"options", QJsonDocument(options.toJson()).toJson(QJsonDocument::Compact)}});
}

} // namespace sfumato
