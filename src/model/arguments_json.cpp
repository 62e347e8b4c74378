#include "model/arguments_json.h"

#include "core/phrases.h"
#include "model/json_file.h"
#include "model/values.h"

namespace sfumato {

QJsonObject argumentsToJson(const Arguments& arguments, const ParameterTable& table)
{
    QJsonObject json;
    for (const Parameter& parameter : table)
        json[parameter.name] = valueToJson(arguments.value(parameter.name));
    return json;
}

Arguments argumentsFromJson(const QJsonValue& json, const ParameterTable& table)
{
    Arguments arguments(table);
    if (json.isUndefined())
        return arguments;
    const QJsonObject given = expectObject(json, "parameters", namesOf(table));
    for (const Parameter& parameter : table) {
        if (given.contains(parameter.name))
            arguments.set(parameter.name, valueFromJson(parameter, given[parameter.name]));
    }
    return arguments;
}

} // namespace sfumato
