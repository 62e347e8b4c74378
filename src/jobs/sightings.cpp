#include "jobs/sightings.h"

#include "jobs/film.h"
#include "mask/finds.h"

namespace sfumato {

QList<Sighting> sightingsIn(const Source& source, const QList<Shape>& rules, const Progress& progress)
{
    const int count = source.frames.count();
    Film film(source);
    ShapeFinder still(source);
    const auto look = [&](int frame) {
        QList<Find> finds;
        for (const Shape& rule : rules)
            finds +=
                count > 1 ? film.finds(rule, frame, {progress.stop}) : still.answer(rule, {}, {progress.stop}).finds;
        return finds;
    };
    const Tracker tracker = film.tracker(look);

    QList<Sighting> all;
    for (int frame = 0, tracks = 0; frame < count; ++frame) {
        progress.report(1.0 * frame / count);
        const QRect picture({}, (count > 1 ? film.shot({}, frame, {progress.stop}).source : source).picture.size());
        const QList<Find> finds = look(frame);
        const QStringList titles = findTitles(finds);
        for (qsizetype index = 0; const Find& find : finds) {
            const std::optional<Find> before = count > 1 ? tracker.next(find, -1) : std::nullopt;
            const auto isThat = [&](const Sighting& each) {
                return each.find == before && each.find.frame == before->frame;
            };
            const int track = before ? std::find_if(all.rbegin(), all.rend(), isThat)->track : ++tracks;
            all.append({find, titles[index++], find.box.toAlignedRect() & picture, track});
        }
    }
    return all;
}

} // namespace sfumato
