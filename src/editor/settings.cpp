#include "editor/settings.h"

#include <QSettings>
#include <QThreadPool>

namespace sfumato {
namespace {

struct SettingsCache {
    QVariantMap values;
    QThreadPool writer; ///< Of one thread, which keeps changes in order.

    SettingsCache()
    {
        writer.setMaxThreadCount(1);
        const QSettings stored;
        for (const QString& key : stored.allKeys())
            values.insert(key, stored.value(key));
    }
};

std::optional<SettingsCache> settingsInUse;

SettingsCache& settingsCache()
{
    return settingsInUse ? *settingsInUse : settingsInUse.emplace();
}

} // namespace

QVariant setting(const QString& key, const QVariant& fallback)
{
    return settingsCache().values.value(key, fallback);
}

void setSetting(const QString& key, const QVariant& value)
{
    settingsCache().values.insert(key, value);
    settingsCache().writer.start([key, value] { QSettings().setValue(key, value); });
}

void finishSettings()
{
    settingsInUse.reset();
}

} // namespace sfumato
