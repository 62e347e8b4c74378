#include "jobs/export_option.h"
#include "core/phrases.h"
#include "recipe/checks.h"
#include "recipe/values.h"

namespace sfumato {
namespace {

const ExportOption& exportOptionNamed(const QString& name)
{
    const ParameterTable table = exportParameters();
    return allExportOptions().at(&parameterNamed(table, name, "export") - table.data());
}

} // namespace

ParameterValue ExportOption::valueOf(const QString& typed) const
{
    Parameter flag = row;
    flag.name.prepend("--");
    return parse ? parse(typed) : parseValue(flag, typed);
}

const std::vector<ExportOption>& allExportOptions()
{
    static const std::vector<ExportOption> options = describedExportOptions();
    return options;
}

ParameterTable exportParameters()
{
    ParameterTable table;
    std::ranges::transform(allExportOptions(), std::back_inserter(table), &ExportOption::row);
    return table;
}

ExportOptions ExportOptions::of(std::initializer_list<std::pair<QString, QString>> typed)
{
    ExportOptions options;
    for (const auto& [name, text] : typed)
        options.values.set(name, exportOptionNamed(name).valueOf(text));
    return options;
}

ExportOptions ExportOptions::fromJson(const QJsonObject& json)
{
    ExportOptions options;
    for (const QString& name : json.keys())
        options.values.set(name, exportOptionNamed(name).valueOf(json[name].toString()));
    return options;
}

QJsonObject ExportOptions::toJson() const
{
    QJsonObject json;
    for (const Parameter& row : exportParameters()) {
        if (values.value(row.name) != row.initial)
            json[row.name] = formatValue(values.value(row.name));
    }
    return json;
}

MetadataPolicy ExportOptions::metadata() const
{
    return static_cast<MetadataPolicy>(
        namesOf(exportOptionNamed("metadata").row.choices).indexOf(values.choice("metadata")));
}

} // namespace sfumato
