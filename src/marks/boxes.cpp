#include "core/rect_sides.h"
#include "core/text.h"
#include "marks/mark_parts.h"
#include "mask/shape_handles.h"
#include "mask/shape_parameters.h"

namespace sfumato {
namespace {

QRectF rectOf(const Arguments& box)
{
    return {box.number("x"), box.number("y"), box.number("width"), box.number("height")};
}

void setRect(Arguments& box, const QRectF& rect)
{
    setPoint(box, "x", "y", rect.topLeft());
    setPoint(box, "width", "height", {std::max(rect.width(), 1.0), std::max(rect.height(), 1.0)});
}

QList<Ink> outlineInks(const QPainterPath& outline, const Arguments& box, QSize source)
{
    QList<Ink> inks{{stroked(outline, box.resolved(thicknessRow(), source)), box.color("color")}};
    if (box.toggle("fill"))
        inks.append({outline, box.color("color")});
    return inks;
}

void drawBox(Arguments& box, const QPolygonF& drawn, bool constrained)
{
    const QPointF from = onWholePixels(drawn.first());
    setRect(box, withSideAt({from, from}, {1, 1}, onWholePixels(drawn.last()),
                            constrained ? std::optional(1.0) : std::nullopt));
}

QList<FilterHandle> cornerHandles(const Arguments& box)
{
    QList<FilterHandle> handles;
    for (const QPoint side : {QPoint(-1, -1), QPoint(1, -1), QPoint(-1, 1), QPoint(1, 1)}) {
        handles.append({FilterHandle::Role::Resize, pointAtSide(rectOf(box), side),
                        [side, rect = rectOf(box)](Arguments& arguments, QPointF to) {
                            setRect(arguments, withSideAt(rect, side, onWholePixels(to), std::nullopt));
                        }});
    }
    return handles;
}

MarkType boxLike(MarkType type, const ParameterTable& style)
{
    type.family = "boxes";
    type.parameters = boxRows();
    type.parameters.pop_back(); // Marks are not turned.
    type.parameters.insert(type.parameters.end(), style.begin(), style.end());
    type.required = QStringList{"width", "height"};
    type.draw = drawBox;
    type.handles = cornerHandles;
    return type;
}

ParameterTable outlineRows()
{
    return {thicknessRow(),
            {"fill", Text::tr("Fill"), Text::tr("Fills it with its colour. That is no redaction"),
             Parameter::Kind::Toggle, false},
            markColorRow()};
}

} // namespace

MarkType boxMark()
{
    const auto inks = [](const Arguments& box, const MarkSetting& setting) {
        QPainterPath outline;
        outline.addRect(rectOf(box));
        return outlineInks(outline, box, setting.source);
    };
    return boxLike({.name = "box",
                    .title = Text::tr("Box"),
                    .summary = Text::tr("A frame around something"),
                    .key = "U",
                    .inks = inks},
                   outlineRows());
}

MarkType ellipseMark()
{
    const auto inks = [](const Arguments& box, const MarkSetting& setting) {
        QPainterPath outline;
        outline.addEllipse(rectOf(box));
        return outlineInks(outline, box, setting.source);
    };
    return boxLike({.name = "ellipse",
                    .title = Text::tr("Ellipse"),
                    .summary = Text::tr("A ring around something"),
                    .key = "Shift+U",
                    .inks = inks},
                   outlineRows());
}

MarkType highlightMark()
{
    const auto inks = [](const Arguments& box, const MarkSetting&) {
        QPainterPath area;
        area.addRect(rectOf(box));
        return QList<Ink>{{area, box.color("color"), true}};
    };
    return boxLike({.name = "highlight",
                    .title = Text::tr("Highlighter"),
                    .summary = Text::tr("Tints what lies under it, like a marker pen"),
                    .key = "I",
                    .inks = inks},
                   {markColorRow(QColor(0xff, 0xeb, 0x28))});
}

} // namespace sfumato
