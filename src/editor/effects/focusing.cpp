#include "editor/effects/focusing.h"

#include "core/error.h"
#include "core/text.h"
#include "editor/effects/effects.h"
#include "filters/parts/mask_modes.h"
#include "mask/mask_raster.h"

namespace sfumato {
namespace {

std::vector<float> coarseValues(const Mask& mask, QSize source)
{
    const QSize size = source.boundedTo({160, 160});
    return samplesOf(*rasterize(mask, source, scaleBetween(source, size)), size);
}

/// Takes in nearly all of the subject or, without one, the nearest fifth of the picture. It is `present` if that does.
Focus focusOnSubject(const Mask& distances, const Shape& subject, const Focus& present, QSize source)
{
    const std::vector<float> all = coarseValues(distances, source);
    const std::vector<float> matte = coarseValues({{subject}}, source);
    std::vector<float> chosen;
    for (std::size_t index = 0; index < all.size(); ++index) {
        if (matte[index] > 0.98F)
            chosen.push_back(all[index]);
    }
    const bool hasSubject = !chosen.empty();
    if (!hasSubject)
        chosen = all;
    std::ranges::sort(chosen);
    const double nearest = chosen[chosen.size() / 50];
    const double farthest = chosen[hasSubject ? chosen.size() * 19 / 20 : chosen.size() / 5];
    constexpr double slack = 0.001;
    if (std::max(present.middle - nearest, farthest - present.middle) <= present.range / 2 + slack)
        return present;
    return {(nearest + farthest) / 2, farthest - nearest + 0.06};
}

/// Works on the step as it is once its shapes and `extra` are found, which come last in its mask.
void refocusLater(Document& document, StepId id, const QList<Shape>& extra,
                  const std::function<Focus(const Step&)>& choose, const Edit& how)
{
    Recipe asked = document.recipe();
    withId(asked.stack, id)->enabled = true;
    withId(asked.stack, id)->mask.shapes += extra;
    const auto prepare = [=, finder = document.finder()](const Progress& progress) -> Change {
        try {
            const Recipe found = finder->completed(asked, progress);
            return [id, focus = choose(*withId(found.stack, id))](Recipe& recipe) {
                if (Step* step = withId(recipe.stack, id); step && focusOf(step->arguments))
                    step->arguments = withFocus(step->arguments, focus);
            };
        } catch (const Error&) {
            return [](Recipe&) {}; // The document's own search fails alike, and says why.
        }
    };
    document.editLater(Text::tr("Focusing"), prepare, how);
}

} // namespace

void addDepthOfField(Document& document)
{
    const Step blur = effectStep(document, "depth-of-field");
    const Edit how{Text::tr("Depth of Field"), newGesture()};
    document.addSteps({blur}, how);
    const auto choose = [source = document.source().picture.size()](Step step) {
        const Shape subject = step.mask.shapes.takeLast();
        return focusOnSubject(step.mask, subject, focusOf(step.arguments).value_or(Focus()), source);
    };
    refocusLater(document, blur.id, {Shape::of("subject")}, choose, how);
}

void focusAt(Document& document, StepId step, QPointF position)
{
    const auto choose = [position, source = document.source().picture.size()](const Step& found) {
        // The median of a patch, since a click beside an edge means one side or the other.
        constexpr int side = 7;
        std::array<float, std::size_t{side} * side> patch{};
        const QRect area(position.toPoint() - QPoint(side / 2, side / 2), QSize(side, side));
        rasterize(found.mask, source, {1, 1})->draw(area, patch.data(), side);
        std::ranges::sort(patch);
        return Focus{patch[patch.size() / 2], focusOf(found.arguments).value_or(Focus()).range};
    };
    refocusLater(document, step, {}, choose, {Text::tr("Focus")});
}

std::vector<double> distanceHistogram(const Mask& mask, QSize source, int count)
{
    const std::vector<float> values = coarseValues(mask, source);
    std::vector<double> shares(count);
    for (const float value : values)
        shares[std::clamp(int(value * float(count)), 0, count - 1)] += 1.0 / double(values.size());
    return shares;
}

} // namespace sfumato
