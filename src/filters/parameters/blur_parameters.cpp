#include "filters/parameters/blur_parameters.h"

#include "core/text.h"
#include "filters/parameters/common_parameters.h"

#include <QtMath>

namespace sfumato {

Parameter edgeParameter()
{
    Parameter edge = choiceParameter("edge", Text::tr("Edge"), Text::tr("What lies outside the picture"),
                                     {{"clamp", Text::tr("Clamp")},
                                      {"mirror", Text::tr("Mirror")},
                                      {"wrap", Text::tr("Wrap")},
                                      {"transparent", Text::tr("Transparent")}});
    return advanced(shownIf([](const Arguments& arguments) { return !grows(arguments); }, std::move(edge)));
}

Edge edgeOf(const Arguments& arguments)
{
    static const QMap<QString, Edge> edges{
        {"clamp", Edge::Clamp}, {"mirror", Edge::Mirror}, {"wrap", Edge::Wrap}, {"transparent", Edge::Transparent}};
    return grows(arguments) ? Edge::Transparent : edges[arguments.choice("edge")];
}

Parameter lightParameter()
{
    return advanced(choiceParameter(
        "light", Text::tr("Light"),
        Text::tr("Linear mixes light as a lens does. Encoded mixes the stored values, as CSS and most game shaders do"),
        {{"linear", Text::tr("Linear")}, {"encoded", Text::tr("Encoded")}}));
}

Light lightOf(const Arguments& arguments)
{
    return arguments.choice("light") == "linear" ? Light::Linear : Light::Encoded;
}

Arguments withLight(Arguments arguments, Light light)
{
    arguments.set("light", QString(light == Light::Linear ? "linear" : "encoded"));
    return arguments;
}

Parameter growParameter(const QString& help)
{
    return {"grow", Text::tr("Grow canvas"), help, Parameter::Kind::Toggle, false};
}

Parameter blurGrowParameter()
{
    return advanced(growParameter(Text::tr("Makes room for the blur to fade out beyond the picture")));
}

bool grows(const Arguments& arguments)
{
    return arguments.value("grow") == ParameterValue(true);
}

QMargins roomFor(QSizeF reach, QPointF offset)
{
    // The limit is past the largest picture, which is then refused, and keeps the sum over a stack within an int.
    const auto room = [](double length) { return qCeil(std::clamp(length, 0.0, farthestPosition)); };
    return {room(reach.width() - offset.x()), room(reach.height() - offset.y()), room(reach.width() + offset.x()),
            room(reach.height() + offset.y())};
}

} // namespace sfumato
