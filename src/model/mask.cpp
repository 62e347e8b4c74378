#include "model/mask.h"

#include "core/limits.h"
#include "core/text.h"

namespace sfumato {
namespace {

Parameter positionRow(const QString& name, const QString& label, const QString& help)
{
    return {.name = name,
            .label = label,
            .help = help,
            .initial = 0.0,
            .minimum = -maxCoordinate,
            .maximum = maxCoordinate,
            .unit = Text::tr("px"),
            .offersReset = false};
}

Parameter lengthRow(const QString& name, const QString& label, const QString& help, double minimum)
{
    Parameter row = positionRow(name, label, help);
    row.initial = 100.0;
    row.minimum = minimum;
    return row;
}

Parameter angleRow()
{
    return {.name = "angle",
            .label = Text::tr("Angle"),
            .help = Text::tr("How far the shape is turned clockwise about its centre"),
            .initial = 0.0,
            .minimum = -360,
            .maximum = 360,
            .unit = Text::tr("°")};
}

ParameterTable boxRows()
{
    constexpr double thinnest = 0.01;
    return {positionRow("x", Text::tr("X"), Text::tr("The left edge, before turning")),
            positionRow("y", Text::tr("Y"), Text::tr("The top edge, before turning")),
            lengthRow("width", Text::tr("Width"), Text::tr("The width, without the feather"), thinnest),
            lengthRow("height", Text::tr("Height"), Text::tr("The height, without the feather"), thinnest), angleRow()};
}

ParameterTable commonRows()
{
    return {{.name = "feather",
             .label = Text::tr("Feather"),
             .help = Text::tr("The width of the soft edge"),
             .initial = 0.0,
             .maximum = maxSide,
             .unit = Text::tr("px"),
             .slider = Parameter::Slider::Logarithmic},
            {.name = "invert",
             .label = Text::tr("Invert"),
             .help = Text::tr("Swaps the inside and the outside of the shape"),
             .kind = Parameter::Kind::Toggle,
             .initial = false},
            {.name = "op",
             .label = Text::tr("Combine"),
             .help = Text::tr("How the shape combines with those before it"),
             .kind = Parameter::Kind::Choice,
             .initial = QString("add"),
             .choices = {
                 {"add", Text::tr("Add")}, {"subtract", Text::tr("Subtract")}, {"intersect", Text::tr("Intersect")}}}};
}

std::vector<ShapeType> makeShapeTypes()
{
    using enum ShapeKind;
    std::vector<ShapeType> types{
        {Rect, "rect", Text::tr("Rectangle"), Text::tr("Inside a rectangle"), boxRows(), {"width", "height"}},
        {Ellipse, "ellipse", Text::tr("Ellipse"), Text::tr("Inside an ellipse"), boxRows(), {"width", "height"}},
        {Gradient,
         "gradient",
         Text::tr("Gradient"),
         Text::tr("Rising evenly from nothing at one point to full at another"),
         {positionRow("x1", Text::tr("From X"), Text::tr("Where the filter has no effect")),
          positionRow("y1", Text::tr("From Y"), Text::tr("Where the filter has no effect")),
          positionRow("x2", Text::tr("To X"), Text::tr("Where the filter has its full effect")),
          positionRow("y2", Text::tr("To Y"), Text::tr("Where the filter has its full effect"))}},
        {Band,
         "band",
         Text::tr("Band"),
         Text::tr("Outside a sharp strip, as for a tilt-shift"),
         {positionRow("x", Text::tr("X"), Text::tr("A point on the strip's centre line")),
          positionRow("y", Text::tr("Y"), Text::tr("A point on the strip's centre line")),
          lengthRow("width", Text::tr("Width"), Text::tr("The width of the sharp strip"), 0), angleRow()},
         {"width"}},
        {.kind = Image,
         .name = "image",
         .title = Text::tr("Image"),
         .summary = Text::tr("Where a picture, stretched to fit, is white"),
         .hasPicture = true},
        {.kind = Lasso,
         .name = "lasso",
         .title = Text::tr("Lasso"),
         .summary = Text::tr("Inside a drawn outline"),
         .hasOutline = true},
        {.kind = Brush,
         .name = "brush",
         .title = Text::tr("Brush"),
         .summary = Text::tr("Where painted"),
         .hasStrokes = true},
        {.kind = Subject,
         .name = "subject",
         .title = Text::tr("Subject"),
         .summary = Text::tr("A subject found from strokes on it and on the background"),
         .hasPicture = true,
         .hasStrokes = true},
    };
    for (ShapeType& type : types)
        std::ranges::copy(commonRows(), std::back_inserter(type.parameters));
    return types;
}

} // namespace

const std::vector<ShapeType>& allShapeTypes()
{
    static const std::vector<ShapeType> types = makeShapeTypes();
    return types;
}

Shape Shape::of(ShapeKind kind, std::initializer_list<std::pair<QString, ParameterValue>> values)
{
    Shape shape{kind};
    shape.arguments = Arguments(shape.type().parameters);
    for (const auto& [name, value] : values)
        shape.arguments.set(name, value);
    return shape;
}

} // namespace sfumato
