#pragma once

#include "filters/parameters/parameter.h"

namespace sfumato {

// Rows for the tables of shapes.

Parameter positionRow(const QString& name, const QString& label, const QString& help);
Parameter lengthRow(const QString& name, const QString& label, const QString& help, double minimum);
Parameter angleRow();
/// `x`, `y`, `width`, `height` and `angle`.
ParameterTable boxRows();
/// `feather`, `invert` and `op`, which every shape has.
ParameterTable commonShapeRows();

} // namespace sfumato
