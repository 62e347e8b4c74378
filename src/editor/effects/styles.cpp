#include "editor/effects/styles.h"

#include "core/error.h"
#include "editor/settings.h"
#include "recipe/values.h"

namespace sfumato {
namespace {

QString styleKey(const QString& owner, const Parameter& row)
{
    return QStringLiteral("styles/%1/%2").arg(owner, row.name);
}

Arguments withStoredStyle(const QString& owner, const ParameterTable& table)
{
    Arguments arguments(table);
    for (const Parameter& row : table) {
        try {
            if (const QVariant stored = setting(styleKey(owner, row)); stored.isValid())
                arguments.set(row.name, parseValue(row, stored.toString()));
        } catch (const Error&) { // NOLINT(bugprone-empty-catch): a setting that was spoilt by hand is as good as none
        }
    }
    return arguments;
}

void storeStyle(const QString& owner, const ParameterTable& table, const Arguments& arguments, const auto& belongs)
{
    for (const Parameter& row : table) {
        if (belongs(row))
            setSetting(styleKey(owner, row), formatValue(arguments.stored(row.name)));
    }
}

} // namespace

Step styledRedaction()
{
    return {&redactionFilter(), withStoredStyle(redactionFilter().name, redactionFilter().parameters)};
}

void rememberStyle(const Step& redaction)
{
    // The soft edge goes by what is hidden, and the cell by the picture.
    storeStyle(redaction.filter->name, redaction.filter->parameters, redaction.arguments,
               [](const Parameter& row) { return !row.automatic; });
}

Mark styledMark(const MarkType& type)
{
    return {&type, withStoredStyle(type.name, type.parameters)};
}

void rememberStyle(const Mark& mark)
{
    storeStyle(mark.type->name, mark.type->parameters, mark.arguments, isStyle);
}

bool isStyle(const Parameter& row)
{
    return row.offersReset && row.kind != Parameter::Kind::Path && row.name != "text";
}

} // namespace sfumato
