#include "mask/likeness.h"
#include "detect/faces/detector.h"
#include "detect/view.h"
#include <QLineF>
#include <QRandomGenerator>
#include <array>
#include <numeric>

namespace sfumato {
namespace {

constexpr int looksSide = 24;
constexpr int comparedSide = 12;
using Compared = std::array<double, std::size_t{comparedSide} * comparedSide>;

QRectF squareAround(QPointF center, double side)
{
    return {center - QPointF(side, side) / 2, QSizeF(side, side)};
}

/// What the looks of a find show: it, and its surroundings.
QRectF areaOfLooks(const QRectF& box)
{
    return squareAround(box.center(), 2 * std::max(box.width(), box.height()));
}

/// That area of the find's frame, as far as its looks tell, with a mean of 0 and a length of at most 1.
Compared comparedPart(const Find& find, const QRectF& area)
{
    const QRectF known = areaOfLooks(find.box);
    const auto place = [&](double start, double knownStart, int index) {
        const double position = start + (index + 0.5) * area.width() / comparedSide;
        return std::clamp((position - knownStart) * looksSide / known.width() - 0.5, 0.0, looksSide - 1.001);
    };
    Compared values{};
    for (int index = 0; double& value : values) {
        const double x = place(area.x(), known.x(), index % comparedSide);
        const double y = place(area.y(), known.y(), index++ / comparedSide);
        const char* corner = find.likeness.looks.data() + qsizetype(y) * looksSide + qsizetype(x);
        const auto along = [&](const char* row) { return std::lerp(row[0], row[1], x - std::floor(x)); };
        value = std::lerp(along(corner), along(corner + looksSide), y - std::floor(y));
    }
    const double mean = std::accumulate(values.begin(), values.end(), 0.0) / values.size();
    for (double& value : values)
        value -= mean;
    const double length = std::sqrt(std::inner_product(values.begin(), values.end(), values.begin(), 1.0));
    for (double& value : values)
        value /= length;
    return values;
}

/// The best correlation between one place in both frames, allowing for a small move. The boxes themselves jitter too
/// much to be laid over each other.
double resemblance(const Find& first, const Find& second)
{
    constexpr int reach = 2;
    if (first.likeness.looks.isEmpty() || second.likeness.looks.isEmpty())
        return 0;
    const double side = std::min(areaOfLooks(first.box).width(), areaOfLooks(second.box).width());
    const QRectF area = squareAround((first.box.center() + second.box.center()) / 2, 0.7 * side);
    double best = 0;
    for (int y = -reach; y <= reach; ++y) {
        for (int x = -reach; x <= reach; ++x) {
            const QPointF half = QPointF(x, y) * side / looksSide / 2;
            const Compared one = comparedPart(first, area.translated(-half));
            const Compared other = comparedPart(second, area.translated(half));
            best = std::max(best, std::inner_product(one.begin(), one.end(), other.begin(), 0.0));
        }
    }
    return best;
}

} // namespace

Likeness looksOf(const Image& picture, const QRectF& box, const std::stop_token& stop)
{
    const finding::Tensor view = finding::viewOf(picture, areaOfLooks(box), {looksSide, looksSide}, stop);
    Likeness likeness;
    for (int y = 0; y < looksSide; ++y) {
        for (int x = 0; x < looksSide; ++x) // Up to 126, which any char holds.
            likeness.looks += char(qRound(42 * (view.at(0, x, y) + view.at(1, x, y) + view.at(2, x, y))));
    }
    return likeness;
}

Likeness pixelsUnder(const Image& picture, const QRect& box)
{
    return {picture.part(box & picture.rect()).key()};
}

QList<Find> asFinds(const std::vector<TextFind>& finds)
{
    QList<Find> list;
    for (const TextFind& find : finds) {
        // What could not be read is like nothing else.
        const quint64 content = find.content != 0 ? find.content : QRandomGenerator::global()->generate64();
        list.append({find.kind, find.box, find.confidence, find.tilt, {content}});
    }
    return list;
}

double kinship(const Find& first, const Find& second)
{
    constexpr double leastOverlap = 0.3;
    constexpr double leastResemblance = 0.93; // docs/animation.md has the measurements.
    if (first.kind != second.kind || first.likeness.content != second.likeness.content)
        return 0;
    if (first.likeness.content != 0)
        return 1 / (1 + QLineF(first.box.center(), second.box.center()).length());
    const double overlap = finding::boxOverlap(first.box, second.box);
    return overlap > leastOverlap && resemblance(first, second) > leastResemblance ? overlap : 0;
}

} // namespace sfumato
