#pragma once

#include "recipe/step.h"

namespace sfumato {

// Each of these throws a UsageError that says what is wrong and what is allowed.

const Filter& filterNamed(const QString& name);

/// `owner` is the name of the filter or shape that the table belongs to.
const Parameter& parameterNamed(const ParameterTable& table, const QString& name, const QString& owner);

/// Checks a shape that has been read, for which the parameters in `given` were written out.
void checkShape(const Shape& shape, const QStringList& given);
/// `owner` is the name of the shape or mark that `table` belongs to.
void checkRequired(const QString& owner, const ParameterTable& table, const QStringList& required,
                   const QStringList& given);

void checkStepCount(qsizetype count);
void checkMarkCount(qsizetype count);
/// Checks that a stack may be rendered: it is within the limit, and each active redaction has a mask and no opacity.
void checkStack(const Stack& stack);

} // namespace sfumato
