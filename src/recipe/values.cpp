#include "recipe/values.h"

#include "core/error.h"
#include "core/phrases.h"
#include "core/text.h"

#include <QJsonArray>
#include <QJsonDocument>
#include <QLocale>
#include <QRegularExpression>

#include <algorithm>
#include <cmath>

namespace sfumato {
namespace {

using Kind = Parameter::Kind;
using MaybeValue = std::optional<ParameterValue>;

QString numberText(double number)
{
    return QString::number(number, 'f', QLocale::FloatingPointShortest);
}

/// NaN, which lies in no range, if the text is not a number.
double numberFromText(const QString& text)
{
    bool isNumber = false;
    const double number = text.toDouble(&isNumber);
    return isNumber ? number : qQNaN();
}

MaybeValue checkedNumber(const Parameter& parameter, double number)
{
    const bool fits = number >= parameter.minimum && number <= parameter.maximum &&
                      (parameter.kind == Kind::Number || number == std::round(number));
    return fits ? MaybeValue(number) : std::nullopt;
}

MaybeValue checkedPercent(const Parameter& length, double percent)
{
    constexpr double most = 1000;
    const bool fits = percent <= most && (length.minimum < 0   ? percent >= -most
                                          : length.minimum > 0 ? percent > 0
                                                               : percent >= 0);
    return fits ? MaybeValue(Percent{percent}) : std::nullopt;
}

MaybeValue checkedCurve(const CurvePoints& points)
{
    const auto inSquare = [](QPointF p) { return p.x() >= 0 && p.x() <= 1 && p.y() >= 0 && p.y() <= 1; };
    const bool fits = points.size() >= 2 && points.size() <= mostCurvePoints && std::ranges::all_of(points, inSquare) &&
                      std::ranges::adjacent_find(points, std::greater_equal(), &QPointF::x) == points.end();
    return fits ? MaybeValue(points) : std::nullopt;
}

MaybeValue checkedPoints(const Parameter& parameter, const CurvePoints& points)
{
    if (parameter.kind == Kind::Curve)
        return checkedCurve(points);
    const auto inRange = [&](double value) { return value >= parameter.minimum && value <= parameter.maximum; };
    const bool fits =
        points.size() >= 2 && points.size() <= mostCurvePoints &&
        std::ranges::all_of(points, [&](QPointF point) { return inRange(point.x()) && inRange(point.y()); });
    return fits ? MaybeValue(points) : std::nullopt;
}

/// In the order of the table, so that equal sets are equal values.
MaybeValue checkedChoices(const Parameter& parameter, const QString& text)
{
    QStringList given = QString(text).remove(' ').split('+');
    QStringList names = namesOf(parameter.choices);
    if (text != "all") {
        given.removeDuplicates();
        names.removeIf([&](const QString& name) { return !given.contains(name); });
        if (names.size() != given.size())
            return {};
    }
    return names.join('+');
}

MaybeValue valueInText(const Parameter& parameter, const QString& typed)
{
    const QString text = typed.simplified().toLower();
    static const QRegularExpression color("^#[0-9a-f]{6}$");
    if ((parameter.automatic || parameter.kind == Kind::Path) && text == "auto")
        return Automatic();
    switch (parameter.kind) {
    case Kind::Number:
    case Kind::Integer:
        if (parameter.measure != Parameter::Measure::None && text.endsWith('%'))
            return checkedPercent(parameter, numberFromText(text.chopped(1)));
        return checkedNumber(parameter,
                             numberFromText(parameter.unit == "%" && text.endsWith('%') ? text.chopped(1) : text));
    case Kind::Toggle:
        return text == "true" || text == "false" ? MaybeValue(text == "true") : std::nullopt;
    case Kind::Choice:
        return namesOf(parameter.choices).contains(text) ? MaybeValue(text) : std::nullopt;
    case Kind::Choices:
        return checkedChoices(parameter, text);
    case Kind::Text:
        return typed;
    case Kind::Color:
        return color.match(text).hasMatch() ? MaybeValue(QColor::fromString(text)) : std::nullopt;
    case Kind::Curve:
    case Kind::Path:
        break;
    }
    CurvePoints points;
    for (const QString& point : text.split(' '))
        points << QPointF(numberFromText(point.section('/', 0, 0)), numberFromText(point.section('/', 1)));
    return checkedPoints(parameter, points);
}

MaybeValue readJson(const Parameter& parameter, const QJsonValue& json)
{
    if (json.isDouble() && (parameter.kind == Kind::Number || parameter.kind == Kind::Integer))
        return checkedNumber(parameter, json.toDouble());
    if (json.isBool() && parameter.kind == Kind::Toggle)
        return json.toBool();
    if (json.isDouble() && parameter.kind == Kind::Choice)
        return valueInText(parameter, numberText(json.toDouble()));
    if (!json.isArray() || (parameter.kind != Kind::Curve && parameter.kind != Kind::Path))
        return std::nullopt;
    CurvePoints points;
    for (const QJsonValue point : json.toArray()) {
        if (point.toArray().size() != 2)
            return std::nullopt;
        points << QPointF(point[0].toDouble(qQNaN()), point[1].toDouble(qQNaN()));
    }
    return checkedPoints(parameter, points);
}

[[noreturn]] void refuseValue(const Parameter& parameter, const QString& given)
{
    throw UsageError(
        Text::tr("%1 cannot be %2; it must be %3").arg(parameter.name, quotedInput(given), allowedValues(parameter)));
}

} // namespace

const Parameter& opacityParameter()
{
    static const Parameter opacity{.name = "opacity",
                                   .label = Text::tr("Opacity"),
                                   .help = Text::tr("How much of the step's result replaces what was there"),
                                   .initial = 1.0};
    return opacity;
}

QString allowedValues(const Parameter& parameter)
{
    switch (parameter.kind) {
    case Kind::Number:
    case Kind::Integer:
        break;
    case Kind::Toggle:
        return alternatives({"true", "false"});
    case Kind::Choice:
        return alternatives(namesOf(parameter.choices));
    case Kind::Choices:
        return Text::tr("all, or any of %1 joined by +").arg(namesOf(parameter.choices).join(", "));
    case Kind::Text:
        return Text::tr("any text");
    case Kind::Color:
        return Text::tr("a colour written #rrggbb");
    case Kind::Curve:
        return Text::tr("2 to %1 points between 0 and 1 with rising x, such as 0/0 0.5/0.6 1/1").arg(mostCurvePoints);
    case Kind::Path:
        return Text::tr("auto, or 2 to %1 points between %2 and %3, such as 40/300 200/120 500/180")
            .arg(mostCurvePoints)
            .arg(numberText(parameter.minimum), numberText(parameter.maximum));
    }
    const QString range =
        (parameter.kind == Kind::Number ? Text::tr("a number from %1 to %2") : Text::tr("a whole number from %1 to %2"))
            .arg(numberText(parameter.minimum), numberText(parameter.maximum));
    QStringList forms{range};
    if (parameter.automatic)
        forms.prepend("auto");
    if (parameter.measure != Parameter::Measure::None)
        forms << Text::tr("a percentage");
    return alternatives(forms);
}

ParameterValue parseValue(const Parameter& parameter, const QString& text)
{
    if (const MaybeValue value = valueInText(parameter, text))
        return *value;
    refuseValue(parameter, text);
}

QString formatValue(const ParameterValue& value)
{
    if (const auto* percent = std::get_if<Percent>(&value))
        return numberText(percent->value) + '%';
    if (const auto* number = std::get_if<double>(&value))
        return numberText(*number);
    if (const auto* toggle = std::get_if<bool>(&value))
        return *toggle ? "true" : "false";
    if (const auto* choice = std::get_if<QString>(&value))
        return *choice;
    if (const auto* color = std::get_if<QColor>(&value))
        return color->name();
    if (const auto* curve = std::get_if<CurvePoints>(&value)) {
        QStringList points;
        for (const QPointF point : *curve)
            points << numberText(point.x()) + '/' + numberText(point.y());
        return points.join(' ');
    }
    return "auto";
}

ParameterValue valueFromJson(const Parameter& parameter, const QJsonValue& json)
{
    if (json.isString())
        return parseValue(parameter, json.toString());
    if (const MaybeValue value = readJson(parameter, json))
        return *value;
    const QByteArray inBrackets = QJsonDocument(QJsonArray() << json).toJson(QJsonDocument::Compact);
    refuseValue(parameter, QString::fromUtf8(inBrackets.sliced(1).chopped(1)));
}

QJsonValue valueToJson(const ParameterValue& value)
{
    if (const auto* number = std::get_if<double>(&value))
        return *number;
    if (const auto* toggle = std::get_if<bool>(&value))
        return *toggle;
    if (const auto* curve = std::get_if<CurvePoints>(&value)) {
        QJsonArray points;
        for (const QPointF point : *curve)
            points << QJsonArray{point.x(), point.y()};
        return points;
    }
    return formatValue(value);
}

} // namespace sfumato
