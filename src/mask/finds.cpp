#include "mask/finds.h"
#include "mask/finder.h"

#include "mask/shape_raster.h"

namespace sfumato {
namespace {

bool reaches(const FindSwitch& off, const Find& find)
{
    return off == FindSwitch{find.box, find.frame} || find.reachedBy.contains(off);
}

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
    const auto cover = shape.type->finder->cover;
    Shape patch = cover ? cover(shape.arguments, find) : withBox(Shape::of("rect"), {find.box, find.tilt});
    patch.arguments.set("feather", shape.arguments.value("feather"));
    return patch;
}

bool isSpared(const Shape& shape, const Find& find)
{
    return std::ranges::any_of(shape.spared, [&](const FindSwitch& off) { return reaches(off, find); });
}

Shape withFindSpared(Shape shape, const Find& find, bool spared)
{
    shape.spared.removeIf([&](const FindSwitch& off) { return reaches(off, find); });
    if (spared)
        shape.spared.append({find.box, find.frame});
    return shape;
}

std::optional<Mask> withFindToggled(Mask mask, const Mask& shown, QPointF position)
{
    Shape* holder = nullptr;
    Find smallest;
    const auto rank = [](const Find& find) { return std::pair(find.isEcho, find.box.width()); };
    for (const Shape& shape : shown.shapes) {
        for (const Find& find : shape.finds) {
            if ((!holder || rank(find) < rank(smallest)) && picks(patchOf(shape, find), position, 0)) {
                holder = withId(mask.shapes, shape.id);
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
    return find.confidence < findKindNamed(find.kind).doubtfulBelow;
}

QStringList findTitles(const QList<Find>& finds)
{
    QMap<QString, int> counts;
    QStringList titles;
    for (const Find& find : finds) {
        const FindKind kind = findKindNamed(find.kind);
        titles << (kind.title != kind.name && kind.title.contains("%1") ? kind.title.arg(++counts[kind.name])
                                                                        : kind.title);
    }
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

} // namespace sfumato
