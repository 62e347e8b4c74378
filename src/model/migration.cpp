#include "model/migration.h"

#include "model/arguments_json.h"

#include <QJsonArray>

// All that the program knows of older formats is here. The values are literals, since they must never follow the
// tables.

namespace sfumato {
namespace {

/// `parameters`, with those of `implied` that it leaves out.
QJsonValue withImplied(const QJsonValue& parameters, const QJsonObject& implied)
{
    if (!parameters.isObject() && !parameters.isUndefined())
        return parameters;
    const QStringList given = keysAsNames(parameters);
    QJsonObject complete = parameters.toObject();
    for (const QString& name : implied.keys()) {
        if (!given.contains(name))
            complete[name] = implied[name];
    }
    return complete;
}

/// Version 3 changed these defaults.
QJsonObject toVersion3(QJsonObject content)
{
    const QMap<QString, QJsonObject> ofFilters{
        {"lens", {{"highlights", 0.5}, {"threshold", 0}, {"keep-hue", false}}},
        {"motion", {{"mask-mode", "mix"}}},
        {"smooth", {{"texture", 0}}},
    };
    const QJsonObject ofBackdrop{{"margin", 0}, {"corner", 0}, {"shadow", 0}, {"color", "#ffffff"}};

    QJsonArray steps = content.value("steps").toArray();
    for (QJsonValueRef each : steps) {
        QJsonObject step = each.toObject();
        if (const QString filter = step.value("filter").toString().trimmed().toLower(); ofFilters.contains(filter)) {
            step.insert("parameters", withImplied(step.value("parameters"), ofFilters[filter]));
            each = step;
        }
    }
    if (!steps.isEmpty())
        content.insert("steps", steps);
    if (content.contains("backdrop"))
        content.insert("backdrop", withImplied(content.value("backdrop"), ofBackdrop));
    return content;
}

} // namespace

QJsonObject migrated(QJsonObject content, int version)
{
    // Version 2 only added keys to version 1.
    return version < 3 ? toVersion3(std::move(content)) : content;
}

} // namespace sfumato
