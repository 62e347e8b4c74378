#pragma once

#include "filters/parameters/parameter.h"

#include <QJsonObject>

namespace sfumato {

/// Every value is written, so that a file keeps its meaning if initial values change.
QJsonObject argumentsToJson(const Arguments& arguments, const ParameterTable& table);
/// Parameters that are left out keep their initial values.
Arguments argumentsFromJson(const QJsonValue& json, const ParameterTable& table);

/// The names of the parameters that are given.
QStringList keysAsNames(const QJsonValue& json);

} // namespace sfumato
