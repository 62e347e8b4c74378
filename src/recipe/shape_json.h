#pragma once

#include "mask/shape.h"

#include <QJsonObject>

#include <functional>

namespace sfumato {

QJsonObject shapeToJson(const Shape& shape, const std::function<QString(const MaskPicture&)>& referenceTo);
Shape shapeFromJson(const QJsonValue& json, const std::function<MaskPicture(const QString&)>& pictureAt);

} // namespace sfumato
