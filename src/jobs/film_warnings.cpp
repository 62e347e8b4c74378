#include "jobs/film.h"
#include "mask/finds.h"
#include "mask/mask_raster.h"

namespace sfumato {
namespace {

/// Whether a later frame could still change the verdict on a rule of that mask.
bool wantsFinds(const Shape& rule, const Mask& mask, QSize size)
{
    return rule.type->hasFinds() &&
           (findsTooLittle(rule, mask, size) || (!rule.spared.isEmpty() && missesSource(mask, size)));
}

/// Gives each rule that covers nothing so far what it has found in one frame.
void takeFinds(Mask& mask, const Mask& found)
{
    for (Shape& rule : mask.shapes) {
        const Shape* here = withId(found.shapes, rule.id);
        const bool coversSome =
            std::ranges::any_of(rule.finds, [&](const Find& find) { return !isSpared(rule, find); });
        if (rule.type->hasFinds() && !coversSome && here && (rule.finds.isEmpty() || !here->finds.isEmpty()))
            rule = *here;
    }
}

} // namespace

RedactionWarnings Film::warnings(const Recipe& recipe, FrameRange written, const Progress& progress) const
{
    const FrameTable& table = m_source.frames;
    const QSize size = m_source.picture.size();
    Film reading(this);
    Stack stack = recipe.stack;
    for (qsizetype place = 0; place < stack.size(); ++place) {
        Mask& mask = stack[place].mask;
        const FrameRange frames = stack[place].frames & written & FrameRange{1, table.count()};
        if (!stack[place].enabled || frames.isEmpty())
            continue;
        // What a rule holds was found in the first frame, and knows nothing of switches in the others.
        for (Shape& shape : mask.shapes) {
            if (!(shape.frames & frames).covers(0) || !shape.spared.isEmpty())
                shape.finds.clear();
        }
        const auto isUndecided = [&](const Shape& shape) {
            return !(shape.frames & frames).isEmpty() && wantsFinds(shape, mask, size);
        };
        for (int index = frames.first - 1; index < frames.last && std::ranges::any_of(mask.shapes, isUndecided);
             ++index) {
            progress.report(1.0 * index / frames.last);
            if (const Step found = reading.shot(recipe, index, {progress.stop}).recipe.stack[place]; found.enabled)
                takeFinds(mask, found.mask);
        }
    }
    return redactionWarnings(stack, size, {table.count(), written, table.pageSizes});
}

} // namespace sfumato
