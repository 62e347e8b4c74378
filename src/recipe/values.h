#pragma once

#include "filters/parameters/parameter.h"

#include <QJsonValue>

namespace sfumato {

/// The row of a step's opacity, which belongs to no filter's table.
const Parameter& opacityParameter();

/// For help and messages: "a number from 0 to 2000", "clamp, mirror, wrap or transparent".
QString allowedValues(const Parameter& parameter);

/// Reads a value as it is typed: `4.5`, `auto`, `true`, `mirror`, `#rrggbb`, or points as `0/0 0.5/0.6 1/1`.
/// Throws a UsageError that names the parameter, the value and what is allowed.
ParameterValue parseValue(const Parameter& parameter, const QString& text);
/// The shortest text that parseValue() reads back exactly.
QString formatValue(const ParameterValue& value);

/// Numbers and toggles are JSON's own, points are a list of [x, y], and the rest are strings. Throws as parseValue().
ParameterValue valueFromJson(const Parameter& parameter, const QJsonValue& json);
QJsonValue valueToJson(const ParameterValue& value);

} // namespace sfumato
