#include "recipe/presets.h"

#include "core/error.h"
#include "core/phrases.h"
#include "core/text.h"
#include "recipe/stack_json.h"

#include <QDir>
#include <QStandardPaths>

namespace sfumato {
namespace {

constexpr auto builtInPresetFolder = ":/resources/presets";

QList<Preset> presetsIn(const QString& folder, bool builtIn)
{
    QList<Preset> presets;
    for (const QFileInfo& file : QDir(folder).entryInfoList({"*.json"}, QDir::Files, QDir::Name | QDir::IgnoreCase))
        presets.append({file.completeBaseName(), file.filePath(), builtIn});
    return presets;
}

} // namespace

QString userPresetFolder()
{
    // Not AppDataLocation, which differs between the two programs.
    return QStandardPaths::writableLocation(QStandardPaths::GenericDataLocation) + "/sfumato/presets";
}

QList<Preset> allPresets()
{
    const QList<Preset> own = presetsIn(userPresetFolder(), false);
    const QStringList ownNames = namesOf(own);
    QList<Preset> presets = presetsIn(builtInPresetFolder, true);
    presets.removeIf([&](const Preset& preset) {
        return !preset.name.startsWith("hide-") && ownNames.contains(preset.name, Qt::CaseInsensitive);
    });
    const QStringList taken = namesOf(presets);
    std::ranges::copy_if(own, std::back_inserter(presets),
                         [&](const Preset& preset) { return !taken.contains(preset.name); });
    return presets;
}

Recipe builtInPreset(const QString& name)
{
    return loadStackFile(QDir(builtInPresetFolder).filePath(name + ".json"));
}

Recipe loadPreset(const QString& name)
{
    const QList<Preset> presets = allPresets();
    auto found = std::ranges::find(presets, name, &Preset::name);
    if (found == presets.end())
        found = std::ranges::find(presets, name.trimmed().toCaseFolded(),
                                  [](const Preset& preset) { return preset.name.toCaseFolded(); });
    if (found == presets.end())
        throw UsageError(Text::tr("unknown preset %1; use %2").arg(quotedInput(name), alternatives(namesOf(presets))));
    return loadStackFile(found->path);
}

} // namespace sfumato
