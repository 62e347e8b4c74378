#include "detect/subject/territory.h"

#include "detect/subject/stages.h"

#include <queue>

namespace sfumato::finding {
namespace {

struct Claim {
    float cost;
    QPoint at;
    int owner;

    bool operator>(const Claim& other) const { return cost > other.cost; }
};

/// Dijkstra's search from all faces at once. Returns the index of each pixel's face, or -1.
Eigen::ArrayXXi ownersOf(const Plane& region, const std::vector<Face>& faces, const ColorPlanes& colors)
{
    constexpr float edgeWeight = 1.5F;
    const QRect bounds(QPoint(), sizeOf(region));
    Eigen::ArrayXXi owners = Eigen::ArrayXXi::Constant(region.rows(), region.cols(), -1);
    const auto isFree = [&](QPoint at) {
        return bounds.contains(at) && region(at.x(), at.y()) > 0 && owners(at.x(), at.y()) < 0;
    };
    std::priority_queue<Claim, std::vector<Claim>, std::greater<>> claims;
    for (int owner = 0; const Face& face : faces) {
        // The face, the hair and the neck are surely its own, and so the edges between them cost nothing.
        for (double down = -0.55; down < 1.1; down += 0.1) {
            for (const double across : {-0.35, 0.0, 0.35})
                claims.push(
                    {0, (face.box.center() + QPointF(across * face.box.width(), down * face.box.height())).toPoint(),
                     owner});
        }
        ++owner;
    }
    while (!claims.empty()) {
        const Claim claim = claims.top();
        claims.pop();
        if (!isFree(claim.at))
            continue;
        owners(claim.at.x(), claim.at.y()) = claim.owner;
        const QRectF& face = faces[claim.owner].box;
        const QPointF offset = (claim.at - face.center()) / face.height();
        // Bodies hang below their faces, and are wider than them from the shoulders on.
        const double aside = offset.y() > 0.6 ? offset.x() : 2 * std::hypot(offset.x(), offset.y());
        const auto pace = float((0.1 + aside * aside) / face.height());
        for (const QPoint step : {QPoint(1, 0), {-1, 0}, {0, 1}, {0, -1}, {1, 1}, {-1, 1}, {1, -1}, {-1, -1}}) {
            const QPoint next = claim.at + step;
            if (!isFree(next))
                continue;
            float contrast = 0;
            for (const Plane& plane : colors)
                contrast += std::abs(plane(next.x(), next.y()) - plane(claim.at.x(), claim.at.y()));
            const float length = std::sqrt(float(step.manhattanLength()));
            claims.push({claim.cost + length * pace + edgeWeight * contrast, next, claim.owner});
        }
    }
    return owners;
}

/// Moves the border between a person and their neighbours by up to `reach`, to where the colours of their clothes part.
Plane settledBorder(const Plane& person, const Plane& others, const ColorPlanes& colors, double reach,
                    const std::stop_token& stop)
{
    const Plane depth = (person * distanceFrom(others) - others * distanceFrom(person)) / float(reach);
    const Plane cluster = person + others;
    const Plane sure = where(depth > 1) - where(depth < -1);
    const Plane likeness =
        colorEvidence(colors, depth.max(0.0F).min(1.0F).square(), depth.min(0.0F).max(-1.0F).square());
    const Plane evidence = cluster * (0.05F * likeness + 0.05F * depth) + 20 * sure;
    return cluster * MinimumCut(colors, person).improve(evidence, 80, stop);
}

} // namespace

Plane territoryAt(QPoint point, const Plane& everyone, const std::vector<Face>& faces, const ColorPlanes& colors,
                  const std::stop_token& stop)
{
    Plane anchor = Plane::Zero(everyone.rows(), everyone.cols());
    anchor(point.x(), point.y()) = 1;
    const Plane cluster = connectedPart(everyone, anchor);
    const Eigen::ArrayXXi owners = ownersOf(cluster, faces, colors);
    const int owner = owners(point.x(), point.y());
    Plane person = cluster * where(owners == owner);
    if (owner >= 0 && (person != cluster).any()) {
        const Plane settled = settledBorder(person, cluster - person, colors, 0.7 * faces[owner].box.height(), stop);
        if (settled(point.x(), point.y()) > 0)
            person = connectedPart(settled, anchor);
    }
    return where(distanceFrom(person) < distanceFrom(everyone - person));
}

} // namespace sfumato::finding
