#include "filters/parameters/common_parameters.h"

#include "core/text.h"

namespace sfumato {

Parameter numberParameter(const QString& name, const QString& label, const QString& help, double initial,
                          double minimum, double maximum, const QString& unit)
{
    return {name, label, help, Parameter::Kind::Number, initial, minimum, maximum, unit};
}

Parameter lengthParameter(const QString& name, const QString& label, const QString& help, double initial,
                          double maximum)
{
    Parameter length = numberParameter(name, label, help, initial, 0, maximum, Text::tr("px"));
    length.slider = Parameter::Slider::Logarithmic;
    length.measure = Parameter::Measure::Shorter;
    return length;
}

Parameter sigmaParameter(const QString& help, double initial)
{
    return lengthParameter("sigma", Text::tr("Sigma"), help, initial, largestSigma);
}

Parameter angleParameter(const QString& name, const QString& label, const QString& help)
{
    return numberParameter(name, label, help, 0, -360, 360, Text::tr("°"));
}

Parameter choiceParameter(const QString& name, const QString& label, const QString& help, std::vector<Choice> choices)
{
    Parameter choice{name, label, help, Parameter::Kind::Choice, choices.front().name};
    choice.choices = std::move(choices);
    return choice;
}

Parameter colorParameter(const QString& name, const QString& label, const QString& help, const QColor& initial)
{
    return {name, label, help, Parameter::Kind::Color, initial};
}

Parameter whole(Parameter number)
{
    number.kind = Parameter::Kind::Integer;
    return number;
}

Parameter measured(Parameter::Measure measure, Parameter length)
{
    length.measure = measure;
    return length;
}

Parameter advanced(Parameter parameter)
{
    parameter.section = Parameter::Section::Advanced;
    return parameter;
}

Parameter automatic(Parameter number, double (*value)(const Arguments&, QSize source))
{
    number.initial = Automatic();
    number.automatic = value;
    return number;
}

Parameter shownIf(bool (*matters)(const Arguments&), Parameter parameter)
{
    parameter.matters = matters;
    return parameter;
}

} // namespace sfumato
