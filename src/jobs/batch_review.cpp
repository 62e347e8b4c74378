#include "jobs/batch_review.h"

#include "core/text.h"

namespace sfumato {
namespace {

ReviewedItem reviewItem(Engine& engine, const Batch& batch, const BatchItem& item, const Progress& progress)
{
    ReviewedItem reviewed{item};
    try {
        const FileVersion version = FileVersion::of(item.input);
        const Project project = openProject(item.input);
        project.source.waitUntilDecoded(progress);
        reviewed.item.reviewed = {recipeInBatch(project, batch.recipe), version};
        if (writesAllFrames(project.source, batch.options, formatFor(batch.options, item.output)))
            reviewed.frames = project.source.frames.count();
        ShapeFinder finder(project.source);
        return reviewedAgain(engine, reviewed, Footage::of(project.source), finder, progress);
    } catch (const Error& error) {
        return {.item = item, .failure = error.message()};
    } catch (const std::bad_alloc&) {
        return {.item = item, .failure = Text::tr("there is not enough memory")};
    }
}

} // namespace

FindCount ReviewedItem::finds() const
{
    QList<Shape> shapes;
    for (const Step& step : item.reviewed ? stack() : Stack()) {
        if (step.enabled)
            shapes += step.mask.shapes;
    }
    return countFinds(shapes);
}

QList<ReviewedItem> reviewBatch(Engine& engine, const Batch& batch, const Progress& progress)
{
    QList<ReviewedItem> items;
    for (const BatchItem& item : batch.items) {
        progress.report(1.0 * items.size() / batch.items.size());
        items << reviewItem(engine, batch, item, {progress.stop});
    }
    std::ranges::stable_sort(items, {}, [](const ReviewedItem& each) {
        return std::tuple(each.failure.isEmpty(), each.warnings.isEmpty(), each.finds().doubtful == 0);
    });
    return items;
}

ReviewedItem reviewedAgain(Engine& engine, ReviewedItem reviewed, const Footage& footage, ShapeFinder& finder,
                           const Progress& progress)
{
    Recipe& recipe = reviewed.item.reviewed->first;
    recipe = finder.completed(recipe, progress);
    reviewed.size = footage.source.picture.size();
    reviewed.warnings = textsOf(footage.warnings(recipe, reviewed.frames > 1, progress));
    reviewed.thumbnail = reviewPicture(engine, footage.source, recipe.stack, {176, 132}, progress);
    return reviewed;
}

QImage reviewPicture(Engine& engine, const Source& source, const Stack& stack, QSize bounds, const Progress& progress)
{
    const Picture& picture = source.picture;
    const QSize size = picture.size().scaled(bounds, Qt::KeepAspectRatio).boundedTo(picture.size()).expandedTo({1, 1});
    const Recipe whole{stack, {.crop = QRect({}, picture.size())}};
    const Recipe recipe = source.frames.count() > 1 ? inFrame(whole, 0) : whole;
    return engine.render(ViewRequest{picture, recipe, size, {{}, size}, true}, progress, Priority::Export).toQImage();
}

} // namespace sfumato
