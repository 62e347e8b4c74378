#include "recipe/checks.h"

#include "core/error.h"
#include "core/limits.h"
#include "core/phrases.h"
#include "core/text.h"
#include "recipe/values.h"

#include <algorithm>

namespace sfumato {

const Filter& filterNamed(const QString& name)
{
    if (const Filter* filter = findFilter(name))
        return *filter;
    throw UsageError(Text::tr("unknown filter %1; use %2").arg(quotedInput(name), alternatives(namesOf(allFilters()))));
}

const Parameter& parameterNamed(const ParameterTable& table, const QString& name, const QString& owner)
{
    const auto found = std::ranges::find(table, name, &Parameter::name);
    if (found == table.end())
        throw UsageError(
            Text::tr("%1 has no parameter %2; use %3").arg(owner, quotedInput(name), alternatives(namesOf(table))));
    return *found;
}

void checkRequired(const QString& owner, const ParameterTable& table, const QStringList& required,
                   const QStringList& given)
{
    for (const QString& name : required) {
        if (!given.contains(name))
            throw UsageError(
                Text::tr("%1 needs a %2: %3").arg(owner, name, allowedValues(parameterNamed(table, name, owner))));
    }
}

void checkShape(const Shape& shape, const QStringList& given)
{
    const ShapeType& type = *shape.type;
    checkRequired(type.name, type.parameters, type.required, given);
    if (const QString objection = type.objection ? type.objection(shape) : QString(); !objection.isEmpty())
        throw UsageError(objection);
}

void checkStepCount(qsizetype count)
{
    if (count > maxSteps)
        throw UsageError(Text::tr("the stack has %1 steps; the limit is %2").arg(count).arg(maxSteps));
}

void checkMarkCount(qsizetype count)
{
    if (count > maxMarks)
        throw UsageError(Text::tr("there are %1 marks; the limit is %2").arg(count).arg(maxMarks));
}

void checkStack(const Stack& stack)
{
    checkStepCount(stack.size());
    for (qsizetype number = 0; const Step& step : stack) {
        ++number;
        if (!step.enabled || !step.filter->redacts)
            continue;
        if (step.mask.isEmpty())
            throw UsageError(
                Text::tr("step %1: %2 needs a mask that says what to hide").arg(number).arg(step.filter->name));
        if (step.opacity != 1)
            throw UsageError(Text::tr("%1 has no opacity, because nothing may show through").arg(step.filter->name));
    }
}

} // namespace sfumato
