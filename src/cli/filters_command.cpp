#include "cli/commands.h"
#include "cli/terminal.h"
#include "core/phrases.h"
#include "core/text.h"
#include "marks/mark.h"
#include "recipe/backdrop.h"
#include "recipe/presets.h"
#include "recipe/values.h"

#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonObject>

#include <map>

namespace sfumato {
namespace {

ParameterTable typedParameters(const Filter& filter)
{
    ParameterTable table = filter.parameters;
    if (!filter.redacts)
        table.push_back(opacityParameter());
    return table;
}

bool isNumeric(const Parameter& parameter)
{
    return parameter.kind == Parameter::Kind::Number || parameter.kind == Parameter::Kind::Integer;
}

QJsonObject parameterJson(const Parameter& parameter)
{
    using enum Parameter::Kind;
    static const std::map<Parameter::Kind, QString> types{
        {Number, "number"}, {Integer, "integer"}, {Toggle, "boolean"},  {Choice, "choice"},
        {Color, "color"},   {Curve, "curve"},     {Choices, "choices"}, {Parameter::Kind::Text, "text"},
        {Path, "path"}};
    QJsonObject json{{"name", parameter.name},
                     {"type", types.at(parameter.kind)},
                     {"default", valueToJson(parameter.initial)},
                     {"help", parameter.help}};
    if (isNumeric(parameter)) {
        json["minimum"] = parameter.minimum;
        json["maximum"] = parameter.maximum;
        json["auto"] = parameter.automatic != nullptr;
        json["unit"] = parameter.unit;
        json["percent"] = parameter.measure != Parameter::Measure::None;
    }
    if (!parameter.choices.empty())
        json["choices"] = QJsonArray::fromStringList(namesOf(parameter.choices));
    return json;
}

QJsonObject entryJson(const QString& name, const QString& summary, const ParameterTable& table)
{
    QJsonArray parameters;
    for (const Parameter& parameter : table)
        parameters << parameterJson(parameter);
    return {{"name", name}, {"summary", summary}, {"parameters", parameters}};
}

QString backdropSummary()
{
    return Text::tr("Centres the picture on a larger canvas");
}

QJsonArray formatsJson()
{
    QJsonArray formats;
    for (const FileFormat& format : allFormats())
        formats << QJsonObject{{"name", format.title},
                               {"extensions", QJsonArray::fromStringList(format.extensions)},
                               {"media-types", QJsonArray::fromStringList(format.mediaTypes)},
                               {"written", format.isWritten()}};
    return formats;
}

QJsonArray exportOptionsJson()
{
    QJsonArray options;
    for (const ExportOption& option : allExportOptions()) {
        QJsonObject json = parameterJson(option.row);
        json["help"] = option.usage;
        if (option.row.initial == ParameterValue(Automatic()))
            json.remove("default");
        options << json;
    }
    return options;
}

QString catalogueJson()
{
    QJsonArray filters;
    for (const Filter& filter : allFilters())
        filters << entryJson(filter.name, filter.summary, typedParameters(filter));
    QJsonArray shapes;
    for (const ShapeType& shape : allShapeTypes()) {
        if (shape.canBeTyped())
            shapes << entryJson(shape.name, shape.summary, shape.parameters);
    }
    QJsonArray marks;
    for (const MarkType& mark : allMarkTypes())
        marks << entryJson(mark.name, mark.summary, mark.parameters);
    QJsonArray presets;
    for (const Preset& preset : allPresets())
        presets << QJsonObject{{"name", preset.name}, {"built-in", preset.builtIn}};
    return QJsonDocument(QJsonObject{{"filters", filters},
                                     {"shapes", shapes},
                                     {"marks", marks},
                                     {"backdrop", entryJson("backdrop", backdropSummary(), backdropParameters())},
                                     {"presets", presets},
                                     {"formats", formatsJson()},
                                     {"export", exportOptionsJson()}})
        .toJson();
}

QString entryText(const QString& name, const QString& summary, const ParameterTable& table,
                  const QStringList& required = {})
{
    QString text = QStringLiteral("\n%1: %2\n").arg(name, summary);
    for (const Parameter& parameter : table) {
        const QString initial =
            required.contains(parameter.name)
                ? Text::tr("required")
                : Text::tr("default %1")
                      .arg(parameter.initial == ParameterValue(QString()) ? Text::tr("none")
                                                                          : formatValue(parameter.initial));
        text +=
            QStringLiteral("  %1 %2; %3\n").arg(parameter.name.leftJustified(12), allowedValues(parameter), initial);
    }
    return text;
}

QString catalogueText()
{
    QString text = Text::tr("FILTERS, for -f NAME:key=value,...\n");
    for (const Filter& filter : allFilters())
        text += entryText(filter.name, filter.summary, typedParameters(filter));
    text += Text::tr("\nSHAPES, for --mask SHAPE:key=value,...\n");
    for (const ShapeType& shape : allShapeTypes()) {
        if (!shape.canBeTyped())
            continue;
        text += entryText(shape.name, shape.summary, shape.parameters, shape.required);
        if (shape.takesPath())
            text += Text::tr("  path         the name of an image file; required\n");
    }
    text += Text::tr("\nMARKS, for --draw MARK:key=value,...\n");
    for (const MarkType& mark : allMarkTypes())
        text += entryText(mark.name, mark.summary, mark.parameters, mark.required);
    text += Text::tr("\nBACKDROP, for --backdrop STYLE:key=value,...\n");
    text += entryText("backdrop", backdropSummary(), backdropParameters());

    text += Text::tr("\nPRESETS, for --preset NAME\n\n");
    for (const Preset& preset : allPresets())
        text += "  " + printable(preset.name) + '\n';
    return text;
}

} // namespace

ExitCode runFilters(bool json)
{
    printResult(json ? catalogueJson() : catalogueText());
    return Success;
}

} // namespace sfumato
