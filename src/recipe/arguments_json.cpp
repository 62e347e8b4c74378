#include "recipe/arguments_json.h"

#include "core/error.h"
#include "core/phrases.h"
#include "core/text.h"
#include "recipe/json_file.h"
#include "recipe/values.h"

namespace sfumato {

QJsonObject argumentsToJson(const Arguments& arguments, const ParameterTable& table)
{
    QJsonObject json;
    for (const Parameter& parameter : table)
        json[parameter.name] = valueToJson(arguments.stored(parameter.name));
    return json;
}

Arguments argumentsFromJson(const QJsonValue& json, const ParameterTable& table)
{
    Arguments arguments(table);
    if (json.isUndefined())
        return arguments;
    const QJsonObject typed = expectObject(json, "parameters", json.toObject().keys());
    QJsonObject given;
    for (qsizetype index = 0; const QString& name : keysAsNames(json)) {
        if (given.contains(name))
            throw Error(Text::tr("%1 is given twice").arg(quotedInput(name)));
        given[name] = *(typed.begin() + index++);
    }
    expectObject(given, "parameters", namesOf(table));
    for (const Parameter& parameter : table) {
        if (given.contains(parameter.name))
            arguments.set(parameter.name, valueFromJson(parameter, given[parameter.name]));
    }
    return arguments;
}

QStringList keysAsNames(const QJsonValue& json)
{
    QStringList names = json.toObject().keys();
    for (QString& name : names)
        name = name.trimmed().toLower();
    return names;
}

} // namespace sfumato
