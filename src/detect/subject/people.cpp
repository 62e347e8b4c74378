#include "detect/subject/people.h"

#include "detect/faces/detector.h"
#include "detect/subject/stages.h"
#include "detect/subject/territory.h"
#include "detect/view.h"

namespace sfumato::finding {
namespace {

constexpr int peopleMapSide = 640;
constexpr int segmenterSide = 256;

/// A quick search for the clear, upright faces, the largest first, in pixels of a copy that is `scale` times the size.
std::vector<Face> clearFaces(const Image& picture, double scale, const std::stop_token& stop)
{
    constexpr std::array sides{864, 288};
    const Session model(faceModel);
    std::array<std::vector<Face>, sides.size()> found;
    Session::forEach(sides.size(), [&](int level) {
        const double zoom = double(sides[level]) / std::max(picture.width(), picture.height());
        const auto padded = [&](int length) { return detectorPitch * int(std::ceil(length * zoom / detectorPitch)); };
        const QSize size(padded(picture.width()), padded(picture.height()));
        found[level] = detectFaces(model, viewOf(picture, {{}, QSizeF(size) / zoom}, size, stop), 0.75, stop);
        for (Face& face : found[level])
            face.box = {face.box.topLeft() * scale / zoom, face.box.size() * scale / zoom};
    });
    found[0].insert(found[0].end(), found[1].begin(), found[1].end());
    std::vector<Face> faces = withoutRepeats(found[0], stop);
    std::ranges::stable_sort(faces, std::greater(), [](const Face& face) { return face.box.height(); });
    return faces;
}

QRect boundsOfRegion(const Plane& region)
{
    QRect bounds;
    for (int y = 0; y < region.cols(); ++y) {
        for (int x = 0; x < region.rows(); ++x) {
            if (region(x, y) > 0)
                bounds |= QRect(x, y, 1, 1);
        }
    }
    return bounds;
}

/// With room around it, and not so narrow that the model's square would distort it much.
QRect framed(const QRect& bounds)
{
    const QSizeF size = QSizeF(bounds.size()).expandedTo(QSizeF(bounds.size()).transposed() * 0.6) * 1.3;
    QRectF frame({}, size);
    frame.moveCenter(QRectF(bounds).center());
    return frame.toAlignedRect();
}

Plane marked(QSize size, const QRect& area)
{
    Plane plane = Plane::Zero(size.width(), size.height());
    if (const QRect inside = area & QRect({}, size); !inside.isEmpty())
        partOf(plane, inside) = 1;
    return plane;
}

Plane middleOfFace(QSize size, const Face& face)
{
    return marked(size, QRectF(face.box.center() - QPointF(1, 1), QSizeF(2, 2)).toAlignedRect());
}

/// The clusters of a region that are worth a look, the largest first. Specks are wiped out by the coarse grid.
std::vector<Plane> largestClusters(const Plane& chance)
{
    constexpr std::size_t most = 4;
    Plane rest = where(shrunk(chance, withinSide(sizeOf(chance), 96)) > 0.5F);
    std::vector<Plane> clusters;
    for (Eigen::Index x = 0, y = 0; rest.maxCoeff(&x, &y) > 0; rest -= clusters.back())
        clusters.push_back(connectedPart(rest, marked(sizeOf(rest), QRect(int(x), int(y), 1, 1))));
    std::ranges::stable_sort(clusters, std::greater(), [](const Plane& cluster) { return cluster.sum(); });
    const float least = clusters.empty() ? 0 : clusters.front().sum() / 10;
    std::erase_if(clusters, [&](const Plane& cluster) { return cluster.sum() < least; });
    clusters.resize(std::min(clusters.size(), most));
    for (Plane& cluster : clusters)
        cluster = where(resized(cluster, sizeOf(chance)) > 0.5F);
    return clusters;
}

void addPeople(PeopleMap& all, const PeopleMap& more)
{
    all.chance = all.chance.max(more.chance);
    all.doubt = std::max(all.doubt, more.doubt);
}

} // namespace

PeopleFinder::PeopleFinder(const Image& picture, std::stop_token stop) : m_stop(std::move(stop)), m_picture(picture)
{
    const int side = std::max({picture.width(), picture.height(), 1});
    // The models never need more than this, and a large picture is then read only once.
    if (side > 2 * peopleMapSide)
        m_picture = reducedCopy(picture, 2.0 * peopleMapSide / side, m_stop);
    const double scale = std::min(1.0, double(peopleMapSide) / std::max({m_picture.width(), m_picture.height(), 1}));
    m_copy = reducedCopy(m_picture, scale, m_stop);
    if (!picture.isNull())
        m_faces = clearFaces(m_picture, scale, m_stop);
}

PeopleMap PeopleFinder::mainPeople()
{
    constexpr std::size_t mostFaces = 6;
    const std::vector<Plane> clusters = largestClusters(chanceInWhole());
    std::vector<PeopleMap> found(clusters.size());
    Session::forEach(found.size(), [&](int index) { found[index] = lookCloser(clusters[index], clusters[index]); });
    PeopleMap all{Plane::Zero(size().width(), size().height())};
    for (const PeopleMap& some : found)
        addPeople(all, some);

    std::vector<Face> missed;
    for (const Face& face : m_faces) {
        if (face.box.height() > m_faces.front().box.height() / 2 && missed.size() < mostFaces &&
            (all.chance * middleOfFace(size(), face)).maxCoeff() < 0.5F)
            missed.push_back(face);
    }
    found.resize(missed.size());
    Session::forEach(found.size(), [&](int index) { found[index] = lookBelow(missed[index]); });
    for (const PeopleMap& some : found)
        addPeople(all, some);
    return all;
}

PeopleMap PeopleFinder::peopleAround(QPoint point)
{
    const auto holdsPoint = [&](const Plane& chance) { return chance(point.x(), point.y()) > 0.5F; };
    const auto isAbove = [&](const Face& face) {
        const QPointF offset = (point - face.box.center()) / face.box.height();
        return std::abs(offset.x()) < 1.5 && offset.y() > -1 && offset.y() < 8;
    };
    std::vector<Face> faces;
    std::ranges::copy_if(m_faces, std::back_inserter(faces), isAbove);
    if (!faces.empty()) {
        const auto distance = [&](const Face& face) { return (point - face.box.center()).manhattanLength(); };
        if (PeopleMap people = lookBelow(std::ranges::min(faces, {}, distance)); holdsPoint(people.chance))
            return people;
    }
    const Plane anchor = marked(size(), QRect(point, point));
    Plane chance = chanceInWhole();
    if (!holdsPoint(chance)) {
        const int reach = std::max(size().width(), size().height()) / 5;
        chance = chanceIn(QRect(point, point).adjusted(-reach, -reach, reach, reach) & m_copy.rect(), false);
    }
    return lookCloser(connectedPart(where(chance > 0.5F), anchor), anchor);
}

Plane PeopleFinder::territory(const Plane& everyone, QPoint point) const
{
    return territoryAt(point, everyone, m_faces, colorPlanes(m_copy, m_copy.rect(), size(), m_stop), m_stop);
}

Plane PeopleFinder::chanceIn(const QRect& area, bool mirrored)
{
    const double across = double(m_picture.width()) / size().width();
    const double down = double(m_picture.height()) / size().height();
    Tensor view = viewOf(m_picture, {area.x() * across, area.y() * down, area.width() * across, area.height() * down},
                         {segmenterSide, segmenterSide}, m_stop);
    if (mirrored)
        mirror(view);
    Tensor answer = std::get<Tensor>(m_model.run({{"picture", view}}, m_stop).at("people"));
    if (mirrored)
        mirror(answer);
    Plane chance = Plane::Zero(size().width(), size().height());
    partOf(chance, area) = shrunk(channelOf(answer, 0), area.size());
    return chance;
}

Plane PeopleFinder::chanceInWhole()
{
    std::array<Plane, 2> chances;
    Session::forEach(chances.size(), [&](int index) { chances[index] = chanceIn(m_copy.rect(), index == 1); });
    return (chances[0] + chances[1]) / 2;
}

PeopleMap PeopleFinder::lookCloser(const Plane& guess, const Plane& anchor)
{
    PeopleMap nobody{Plane::Zero(guess.rows(), guess.cols())};
    std::array<Plane, 2> chances;
    std::array<Plane, 2> regions;
    QRect area;
    for (int look = 0; look < 2; ++look) {
        const QRect bounds = boundsOfRegion(look == 0 ? guess : regions[0]);
        if (bounds.isEmpty())
            return nobody;
        area = framed(bounds) & m_copy.rect();
        chances[look] = chanceIn(area, look == 1);
        regions[look] = connectedPart(where(chances[look] > 0.5F), anchor);
    }
    const Plane chance = (chances[0] + chances[1]) / 2;
    const Plane region = connectedPart(where(chance > 0.5F), anchor);

    // Shown no person, the model still picks something, but unsurely, differently each time, or the whole picture.
    const bool hasFace = std::ranges::any_of(
        m_faces, [&](const Face& face) { return (region * middleOfFace(size(), face)).maxCoeff() > 0; });
    const bool isSteady = regions[0].min(regions[1]).sum() > 0.75F * regions[0].max(regions[1]).sum() &&
                          (chance * region).sum() > 0.92F * region.sum() && region.mean() < 0.8F;
    if (!hasFace && !isSteady)
        return nobody;
    const double doubt = 4.0 * std::max({area.width(), area.height(), segmenterSide / 4}) / segmenterSide;
    return {chance * where(distanceFrom(region) < float(2 * doubt)), doubt};
}

PeopleMap PeopleFinder::lookBelow(const Face& face)
{
    const double unit = face.box.height();
    const QRectF body(face.box.center() - QPointF(1.8, 0.8) * unit, QSizeF(3.6, 7) * unit);
    return lookCloser(marked(size(), body.toAlignedRect()), middleOfFace(size(), face));
}

} // namespace sfumato::finding
