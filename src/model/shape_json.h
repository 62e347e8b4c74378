#pragma once

#include "model/mask.h"

#include <QJsonObject>

#include <functional>

namespace sfumato {

/// Every value is written, so that a file keeps its meaning if initial values change.
QJsonObject argumentsToJson(const Arguments& arguments, const ParameterTable& table);
/// Parameters that are left out keep their initial values.
Arguments argumentsFromJson(const QJsonValue& json, const ParameterTable& table);

QJsonObject shapeToJson(const Shape& shape, const std::function<QString(const MaskPicture&)>& referenceTo);
Shape shapeFromJson(const QJsonValue& json, const std::function<MaskPicture(const QString&)>& pictureAt);

} // namespace sfumato
