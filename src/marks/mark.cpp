#include "marks/mark.h"

#include "core/error.h"
#include "core/phrases.h"
#include "core/text.h"
#include "filters/parameters/common_parameters.h"
#include "marks/mark_parts.h"
#include "mask/shape_handles.h"

#include <QPainterPathStroker>

namespace sfumato {

const Parameter* MarkType::row(const QString& rowName) const
{
    const auto found = std::ranges::find(parameters, rowName, &Parameter::name);
    return found == parameters.end() ? nullptr : &*found;
}

const std::vector<MarkType>& allMarkTypes()
{
    static const std::vector<MarkType> types = describedMarks();
    return types;
}

const MarkType& markTypeNamed(const QString& name)
{
    const auto found = std::ranges::find(allMarkTypes(), name, &MarkType::name);
    if (found == allMarkTypes().end())
        throw UsageError(
            Text::tr("unknown mark %1; use %2").arg(quotedInput(name), alternatives(namesOf(allMarkTypes()))));
    return *found;
}

Mark movedBy(Mark mark, QPointF distance)
{
    for (const QString suffix : {"", "1", "2"}) {
        const QString x = 'x' + suffix;
        const QString y = 'y' + suffix;
        if (mark.type->row(x))
            setPoint(mark.arguments, x, y, QPointF(mark.arguments.number(x), mark.arguments.number(y)) + distance);
    }
    if (mark.type->row("points") && !mark.arguments.isAutomatic("points")) {
        CurvePoints points = mark.arguments.curve("points");
        for (QPointF& point : points)
            point = settled(point + distance);
        mark.arguments.set("points", points);
    }
    return mark;
}

QList<QList<Ink>> inksOf(const Marks& marks, QSize source)
{
    QList<QList<Ink>> inks;
    std::map<const MarkType*, int> counts;
    for (const Mark& mark : marks)
        inks << mark.type->inks(mark.arguments, {source, ++counts[mark.type]});
    return inks;
}

MarkId markAt(const Marks& marks, QSize source, QPointF position, double slack)
{
    const QRectF near(position - QPointF(slack, slack), QSizeF(2 * slack, 2 * slack));
    const QList<QList<Ink>> inks = inksOf(marks, source);
    for (qsizetype index = marks.size(); index-- > 0;) {
        const auto isHit = [&](const Ink& ink) {
            return marks[index].holdsText() ? ink.area.boundingRect().intersects(near) : ink.area.intersects(near);
        };
        if (std::ranges::any_of(inks[index], isHit))
            return marks[index].id;
    }
    return {};
}

Parameter markColorRow(const QColor& initial)
{
    return colorParameter("color", Text::tr("Colour"), Text::tr("The colour of the mark"), initial);
}

Parameter thicknessRow()
{
    Parameter thickness =
        lengthParameter("thickness", Text::tr("Thickness"), Text::tr("Auto follows the picture's size"), 0, 1000);
    thickness.minimum = 0.5;
    return automatic(thickness, [](const Arguments&, QSize source) { return usualThickness(source); });
}

double usualThickness(QSize source)
{
    // Even, so that a line along the edges of pixels is crisp.
    return 2 * std::max(2.0, std::round(std::sqrt(1.0 * source.width() * source.height()) / 560));
}

QPainterPath stroked(const QPainterPath& line, double thickness)
{
    QPainterPathStroker pen(QPen(Qt::black, thickness, Qt::SolidLine, Qt::RoundCap, Qt::RoundJoin));
    pen.setCurveThreshold(0.02);
    return pen.createStroke(line);
}

void setPoint(Arguments& arguments, const QString& xName, const QString& yName, QPointF point)
{
    arguments.set(xName, settled(point).x());
    arguments.set(yName, settled(point).y());
}

} // namespace sfumato
