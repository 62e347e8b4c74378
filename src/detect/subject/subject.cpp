#include "detect/subject/subject.h"
#include <span>

#include "detect/subject/people.h"
#include "detect/subject/stages.h"
#include "detect/subject/stroke.h"

#include <optional>

namespace sfumato {
namespace finding {
namespace {

Plane matteOfPeople(const Image& picture, const PeopleMap& people, QSize size, const std::stop_token& stop)
{
    const double doubt = people.doubt * size.width() / double(people.chance.rows());
    return hairMatte(people.chance, colorPlanes(picture, picture.rect(), size, stop), doubt, stop);
}

/// How far each pixel goes over to the clicked side, or nothing if the click is not on a person.
std::optional<Plane> clickedPerson(const Image& picture, const Plane& matte, const SubjectHint& hint,
                                   const std::stop_token& stop)
{
    const QPointF click = hint.points.front();
    if (click.x() < 0 || click.y() < 0 || click.x() >= picture.width() || click.y() >= picture.height())
        return {};
    PeopleFinder finder(picture, stop);
    const QPoint at(int(click.x() * finder.size().width() / picture.width()),
                    int(click.y() * finder.size().height() / picture.height()));
    PeopleMap people = finder.peopleAround(at);
    if (people.chance(at.x(), at.y()) < 0.5F)
        return {};
    if (!hint.background) {
        people.chance *= finder.territory(where(people.chance > 0.5F), at);
        return matteOfPeople(picture, people, sizeOf(matte), stop);
    }
    // Whatever the matte has of that person goes, even where the model now disagrees.
    const Plane everyone = where(people.chance > 0.5F || shrunk(matte, finder.size()) > 0.5F);
    return resized(finder.territory(everyone, at), sizeOf(matte));
}

} // namespace
} // namespace finding

Image findSubject(const Image& picture, const Progress& progress)
{
    progress.report(0);
    const QSize size = finding::withinSide(picture.size(), finding::longestMatteSide);
    const finding::PeopleMap people = finding::PeopleFinder(picture, progress.stop).mainPeople();
    progress.report(0.5);
    Image matte = finding::matteOfPlane(people.chance.maxCoeff() > 0.5F
                                            ? finding::matteOfPeople(picture, people, size, progress.stop)
                                            : finding::Plane::Zero(size.width(), size.height()));
    progress.report(1);
    return matte;
}

Image correctSubject(const Image& picture, const Image& matte, const SubjectHint& hint, const Progress& progress,
                     std::span<const SubjectHint> earlier)
{
    progress.report(0);
    const QSize size = finding::withinSide(picture.size(), finding::longestMatteSide);
    const finding::Plane before = finding::planeOfMatte(matte, size, progress.stop);
    std::optional<finding::Plane> taken;
    if (hint.points.size() == 1)
        taken = finding::clickedPerson(picture, before, hint, progress.stop);
    if (!taken)
        taken = finding::takenByStroke(picture, before, hint, earlier, progress.stop);
    progress.report(1);
    return hint.background ? finding::matteOfPlane(before.min(1 - *taken)) : finding::matteOfPlane(before.max(*taken));
}

} // namespace sfumato
