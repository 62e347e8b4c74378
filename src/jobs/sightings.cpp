#include "jobs/sightings.h"

#include "jobs/film.h"
#include "mask/finds.h"

namespace sfumato {
namespace {

QList<Sighting> sightingsOnPicture(ShapeFinder& finder, QSize size, const QList<Shape>& rules, const Progress& progress)
{
    QList<Sighting> sightings;
    for (Shape rule : rules) {
        rule.finds = rule.type->search.answer(rule, finder.source(), progress).finds;
        const QStringList titles = findTitles(rule.finds);
        for (qsizetype index = 0; const Find& find : std::as_const(rule.finds))
            sightings.append({find, titles[index++], find.box.toAlignedRect() & QRect({}, size)});
    }
    return sightings;
}

double sharedArea(const Sighting& first, const Sighting& second)
{
    const QRectF shared = first.find.box & second.find.box;
    return first.find.kind == second.find.kind ? shared.width() * shared.height() : 0;
}

} // namespace

QList<Sighting> sightingsIn(const Source& source, const QList<Shape>& rules, const Progress& progress)
{
    const int count = source.frames.count();
    Film film(source);
    std::map<quint64, QList<Sighting>> byPixels;
    QList<Sighting> all;
    QList<Sighting> latest; // Of each track that may go on.
    int tracks = 0;
    for (int index = 0; index < count; ++index) {
        progress.report(1.0 * index / count);
        const Shot shot =
            count > 1 ? film.shot({}, index, {progress.stop}) : Shot{source, {}, std::make_shared<ShapeFinder>(source)};
        if (!byPixels.contains(shot.key))
            byPixels[shot.key] = sightingsOnPicture(*shot.finder, shot.source.picture.size(), rules, {progress.stop});
        latest.removeIf(
            [&](const Sighting& last) { return film.reach() == 0 || last.frame < index - 2 * film.reach(); });
        QList<Sighting> here = byPixels[shot.key];
        for (Sighting& sighting : here) {
            const auto shared = [&](const Sighting& last) { return sharedArea(last, sighting); };
            const auto before = std::ranges::max_element(latest, {}, shared);
            const bool goesOn = before != latest.end() && shared(*before) > 0;
            sighting.frame = index + 1;
            sighting.track = goesOn ? before->track : ++tracks;
            if (goesOn)
                latest.erase(before);
        }
        latest += here;
        all += here;
    }
    return all;
}

} // namespace sfumato
