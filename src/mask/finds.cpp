#include "mask/finds.h"

#include "core/text.h"
#include "mask/shape_raster.h"
#include "mask/survey.h"
#include "read/secrets.h"

namespace sfumato {
namespace {

class FindsRaster final : public ShapeRaster {
public:
    FindsRaster(const Shape& shape, const RasterGrid& grid)
    {
        const QTransform toGrid = QTransform::fromScale(1 / grid.pixel.width(), 1 / grid.pixel.height());
        for (const Find& find : shape.finds) {
            if (isSpared(shape, find))
                continue;
            const Shape patch = patchOf(shape, find);
            const ShapeBox box = *boxOf(patch);
            const double feather = patch.arguments.number("feather");
            const double reach = feather +
                                 grid.softEdge * (std::min(box.rect.width(), box.rect.height()) + 2 * feather) +
                                 2 * grid.touchDistance();
            const QRectF bounds = (box.turn() * toGrid).mapRect(box.rect.adjusted(-reach, -reach, reach, reach));
            m_patches.push_back({bounds.toAlignedRect(), patch.key(), patch.type->raster(patch, grid)});
        }
    }

    [[nodiscard]] std::optional<float> constantIn(const QRect& area) const override
    {
        std::optional<float> sofar = 0;
        for (const Patch& patch : m_patches) {
            const std::optional<float> constant = patch.bounds.intersects(area) ? patch.raster->constantIn(area) : 0;
            if (constant == 1)
                return 1;
            if (!constant)
                sofar.reset();
        }
        return sofar;
    }

    void draw(const MaskBlock& block) const override
    {
        MaskBlock::Storage storage;
        block.fill(0);
        for (const Patch& patch : m_patches) {
            const MaskBlock next{block.area & patch.bounds, storage.data()};
            if (next.area.isEmpty())
                continue;
            patch.raster->draw(next);
            block.part(next.area).combine(next, [](float sofar, float value) { return sofar + value * (1 - sofar); });
        }
    }

    void addToKey(const QRect& area, Hasher& key) const override
    {
        for (const Patch& patch : m_patches) {
            if (patch.bounds.intersects(area))
                key.add(patch.key);
        }
    }

private:
    struct Patch {
        QRect bounds;
        quint64 key;
        std::unique_ptr<ShapeRaster> raster;
    };
    std::vector<Patch> m_patches;
};

} // namespace

Shape patchOf(const Shape& shape, const Find& find)
{
    Shape patch = shape.type->search.patch(shape, find);
    patch.arguments.set("feather", shape.arguments.value("feather"));
    return patch;
}

Shape withFindSpared(Shape shape, const Find& find, bool spared)
{
    shape.spared.removeAll(find.box);
    if (spared)
        shape.spared << find.box;
    return shape;
}

std::optional<Mask> withFindToggled(Mask mask, QPointF position)
{
    Shape* holder = nullptr;
    Find smallest;
    for (Shape& shape : mask.shapes) {
        for (const Find& find : std::as_const(shape.finds)) {
            if ((!holder || find.box.width() < smallest.box.width()) && picks(patchOf(shape, find), position, 0)) {
                holder = &shape;
                smallest = find;
            }
        }
    }
    if (!holder)
        return {};
    *holder = withFindSpared(*holder, smallest, !isSpared(*holder, smallest));
    return mask;
}

bool isDoubtful(const Find& find)
{
    return find.confidence < (find.kind == "face" ? doubtfulFaceConfidence : textDoubtfulBelow);
}

QStringList findTitles(const QList<Find>& finds)
{
    const QMap<QString, QString> numbered{
        {"face", Text::tr("Face %1")}, {"text", Text::tr("Text %1")}, {"code", Text::tr("Code %1")}};
    QMap<QString, QString> named;
    for (const SecretKind& kind : secretKinds())
        named.insert(kind.name, kind.title);
    QMap<QString, int> counts;
    QStringList titles;
    for (const Find& find : finds)
        titles << (numbered.contains(find.kind) ? numbered[find.kind].arg(++counts[find.kind])
                                                : named.value(find.kind, find.kind));
    return titles;
}

FindCount countFinds(const QList<Shape>& shapes)
{
    FindCount count;
    for (const Shape& shape : shapes) {
        count.all += int(shape.finds.size());
        count.doubtful += int(std::ranges::count_if(shape.finds, isDoubtful));
    }
    return count;
}

std::unique_ptr<ShapeRaster> findsRaster(const Shape& shape, const RasterGrid& grid)
{
    return std::make_unique<FindsRaster>(shape, grid);
}

Shape rectPatch(const Shape& /*shape*/, const Find& find)
{
    return withBox(Shape::of("rect"), {find.box, find.tilt});
}

QList<Find> asFinds(const std::vector<TextFind>& finds)
{
    QList<Find> list;
    for (const TextFind& find : finds)
        list.append({find.kind, find.box, find.confidence});
    return list;
}

QList<Find> codeFinds(Survey& survey, const Progress& progress)
{
    QList<Find> finds;
    for (const QRect& box : survey.codes(progress))
        finds.append({"code", box});
    return finds;
}

} // namespace sfumato
