#include "recipe/migration.h"

#include "recipe/arguments_json.h"

#include <QJsonArray>

// All that the program knows of older formats is here. Values are literals, since they must not follow the tables.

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

/// A name, a choice or a switch, however it was typed.
QString plainWord(const QJsonValue& value)
{
    return value.toVariant().toString().trimmed().toLower();
}

QString wordFor(const QString& name, const QJsonValue& parameters)
{
    const QJsonObject object = parameters.toObject();
    const qsizetype place = keysAsNames(parameters).indexOf(name);
    return place < 0 ? QString() : plainWord(*(object.begin() + place));
}

/// What a step meant before version 3 where it said nothing, if it would now mean something else.
QJsonObject impliedBeforeVersion3(const QString& filter, const QJsonValue& parameters)
{
    if (filter == "motion")
        return {{"mask-mode", "mix"}};
    if (filter == "smooth")
        return {{"texture", 0}};
    if (filter != "lens")
        return {};
    const bool isSoft = wordFor("keep-hue", parameters) != "true" && wordFor("mask-mode", parameters) != "distance";
    return {{"highlights", 0.5}, {"threshold", 0}, {"keep-hue", false}, {"bloom", "all"}, {"soft-disc", isSoft}};
}

QJsonObject toVersion3(QJsonObject content)
{
    const QJsonObject ofBackdrop{{"margin", 0}, {"corner", 0}, {"shadow", 0}, {"color", "#ffffff"}};

    QJsonArray steps = content.value("steps").toArray();
    for (QJsonValueRef each : steps) {
        QJsonObject step = each.toObject();
        const QJsonValue parameters = step.value("parameters");
        if (const QJsonObject implied = impliedBeforeVersion3(plainWord(step.value("filter")), parameters);
            !implied.isEmpty()) {
            step.insert("parameters", withImplied(parameters, implied));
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

QJsonObject exportOptionsInSettings(const QVariantMap& stored)
{
    QJsonObject options;
    const auto take = [&](bool holds, const char* name, const QString& value) {
        if (holds)
            options[name] = value;
    };
    const QSize fit = stored["fit"].toSize();
    take(stored.contains("quality"), "quality", stored["quality"].toString());
    take(stored.contains("depth"), "depth", stored["depth"].toString());
    take(stored["dither"].toBool(), "dither", "true");
    take(stored.contains("background"), "background", stored["background"].value<QColor>().name());
    take(stored["bleed"].toBool(), "transparent", "bleed");
    take(!stored["frames"].toBool(), "frames", "first");
    take(stored["srgb"].toBool(), "profile", "srgb");
    take(stored["credits"].toBool(), "metadata", "credits");
    take(stored["bare"].toBool(), "metadata", "none");
    take(fit.isValid(), "fit", QStringLiteral("%1x%2").arg(fit.width()).arg(fit.height()));
    take(stored.contains("bytes"), "max-size", stored["bytes"].toString());
    return options;
}

} // namespace sfumato
