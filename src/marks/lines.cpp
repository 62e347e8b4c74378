#include "core/text.h"
#include "filters/parts/trails.h"
#include "marks/mark_parts.h"
#include "mask/shape_handles.h"
#include "mask/shape_parameters.h"

namespace sfumato {
namespace {

QLineF lineOf(const Arguments& line)
{
    return {line.number("x1"), line.number("y1"), line.number("x2"), line.number("y2")};
}

QList<Ink> inksAlong(QPolygonF points, const Arguments& arguments, QSize source)
{
    points << points.last() + QPointF(0.001, 0); // So that a lone point shows too.
    QPainterPath line;
    line.addPolygon(points);
    return {{stroked(line, arguments.resolved(thicknessRow(), source)), arguments.color("color")}};
}

QList<Ink> lineInks(const Arguments& line, const MarkSetting& setting)
{
    return inksAlong({lineOf(line).p1(), lineOf(line).p2()}, line, setting.source);
}

QList<Ink> arrowInks(const Arguments& arrow, const MarkSetting& setting)
{
    const QLineF line = lineOf(arrow);
    const double thickness = std::min(arrow.resolved(thicknessRow(), setting.source), line.length() / 6);
    const double head = 4.6 * thickness;
    // With the tip at the origin, pointing right.
    QPainterPath shape;
    shape.setFillRule(Qt::WindingFill);
    shape.addRoundedRect(
        {-line.length() - thickness / 2, -thickness / 2, line.length() + thickness / 2 - head / 2, thickness},
        thickness / 2, thickness / 2);
    shape.addPolygon(QPolygonF{{0, 0}, {-head, 0.48 * head}, {-0.8 * head, 0}, {-head, -0.48 * head}, {0, 0}});
    return {{QTransform::fromTranslate(line.x2(), line.y2()).rotate(-line.angle()).map(shape), arrow.color("color")}};
}

void drawLine(Arguments& arguments, const QPolygonF& drawn, bool constrained)
{
    QLineF line(onWholePixels(drawn.first()), onWholePixels(drawn.last()));
    if (constrained)
        line.setAngle(std::round(line.angle() / 45) * 45);
    setPoint(arguments, "x1", "y1", line.p1());
    setPoint(arguments, "x2", "y2", line.p2());
}

QList<FilterHandle> lineHandles(const Arguments& line)
{
    using enum FilterHandle::Role;
    return {{Rotate, lineOf(line).p1(),
             [](Arguments& arguments, QPointF to) { setPoint(arguments, "x1", "y1", onWholePixels(to)); }},
            {Rotate, lineOf(line).p2(),
             [](Arguments& arguments, QPointF to) { setPoint(arguments, "x2", "y2", onWholePixels(to)); }}};
}

void drawFreely(Arguments& pen, const QPolygonF& drawn, bool constrained)
{
    CurvePoints points =
        constrained ? CurvePoints{drawn.first(), drawn.last()} : cornersOf(drawn, 0.8, mostCurvePoints);
    std::ranges::transform(points, points.begin(), settled);
    pen.set("points", points);
}

} // namespace

MarkType lineMark()
{
    const QString start = Text::tr("Where it starts");
    const QString end = Text::tr("Where it ends; an arrow's tip");
    return {.name = "line",
            .title = Text::tr("Line"),
            .summary = Text::tr("A straight line"),
            .key = "Shift+A",
            .family = "lines",
            .parameters = {positionRow("x1", Text::tr("Start x"), start), positionRow("y1", Text::tr("Start y"), start),
                           positionRow("x2", Text::tr("End x"), end), positionRow("y2", Text::tr("End y"), end),
                           thicknessRow(), markColorRow()},
            .required = {"x2", "y2"},
            .inks = lineInks,
            .draw = drawLine,
            .handles = lineHandles};
}

MarkType arrowMark()
{
    MarkType arrow = lineMark();
    arrow.name = "arrow";
    arrow.title = Text::tr("Arrow");
    arrow.summary = Text::tr("An arrow that points at something");
    arrow.key = "A";
    arrow.inks = arrowInks;
    return arrow;
}

MarkType penMark()
{
    return {.name = "pen",
            .title = Text::tr("Pen"),
            .summary = Text::tr("A line drawn freely"),
            .key = "D",
            .family = "lines",
            .parameters = {{.name = "points",
                            .label = Text::tr("Points"),
                            .help = Text::tr("The points that the line runs through"),
                            .kind = Parameter::Kind::Path,
                            .initial = Automatic(),
                            .minimum = -maxCoordinate,
                            .maximum = maxCoordinate},
                           thicknessRow(),
                           markColorRow()},
            .required = {"points"},
            .inks =
                [](const Arguments& pen, const MarkSetting& setting) {
                    return inksAlong(curveThrough(pathPointsOf(pen, setting.source)), pen, setting.source);
                },
            .draw = drawFreely};
}

} // namespace sfumato
