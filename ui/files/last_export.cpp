#include "ui/files/last_export.h"

#include "editor/settings.h"

namespace sfumato {
namespace {

constexpr auto lastExportKey = "export/last";

} // namespace

std::optional<LastExport> lastExport()
{
    const QVariantMap stored = setting(lastExportKey).toMap();
    const QFileInfo file(stored["path"].toString());
    const auto read = [&]<typename Value>(const char* key, std::optional<Value>& target) {
        if (stored.contains(key))
            target = stored[key].value<Value>();
    };
    ExportOptions options{.format = findExportFormat(file.suffix()),
                          .dither = stored["dither"].toBool(),
                          .toSrgb = stored["srgb"].toBool(),
                          .bleeds = stored["bleed"].toBool(),
                          .allFrames = stored["frames"].toBool() ? std::nullopt : std::optional(false)};
    options.metadata = stored["bare"].toBool()      ? MetadataPolicy::None
                       : stored["credits"].toBool() ? MetadataPolicy::WithCredits
                                                    : MetadataPolicy::Safe;
    read("quality", options.quality);
    read("depth", options.depth);
    read("background", options.background);
    read("fit", options.fit);
    read("bytes", options.mostBytes);
    return options.format && file.dir().exists() ? std::optional(LastExport{file.dir(), options}) : std::nullopt;
}

void rememberExport(const QString& path, const ExportOptions& options)
{
    // Not the file's name, which may tell what the picture shows.
    const QFileInfo file(path);
    QVariantMap stored{{"path", file.absoluteDir().filePath("picture." + file.suffix())},
                       {"dither", options.dither},
                       {"srgb", options.toSrgb},
                       {"bleed", options.bleeds},
                       {"frames", options.allFrames.value_or(true)},
                       {"bare", options.metadata == MetadataPolicy::None},
                       {"credits", keepsCredits(options.metadata)}};
    const auto write = [&](const char* key, const auto& value) {
        if (value)
            stored[key] = *value;
    };
    write("quality", options.quality);
    write("depth", options.depth);
    write("background", options.background);
    write("fit", options.fit);
    write("bytes", options.mostBytes);
    setSetting(lastExportKey, stored);
}

} // namespace sfumato
