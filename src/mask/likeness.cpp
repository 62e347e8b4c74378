#include "mask/likeness.h"
#include "core/hash.h"
#include "detect/faces/detector.h"
#include "detect/view.h"
#include <QLineF>
#include <numeric>

namespace sfumato {
namespace {

/// Pearson's, so that a change of light counts for nothing. 0 for flat pictures.
double correlationOf(const QByteArray& first, const QByteArray& second)
{
    const auto covariance = [](const QByteArray& one, const QByteArray& other) {
        const auto sum = [](const QByteArray& bytes) { return std::accumulate(bytes.begin(), bytes.end(), 0.0); };
        return std::inner_product(one.begin(), one.end(), other.begin(), 0.0) - sum(one) * sum(other) / one.size();
    };
    if (first.isEmpty() || first.size() != second.size())
        return 0;
    return covariance(first, second) / std::max(std::sqrt(covariance(first, first) * covariance(second, second)), 1.0);
}

} // namespace

Likeness looksOf(const Image& picture, const QRectF& box, const std::stop_token& stop)
{
    constexpr int side = 16;
    const finding::Tensor view = finding::viewOf(picture, box, {side, side}, stop);
    Likeness likeness;
    for (int y = 0; y < side; ++y) {
        for (int x = 0; x < side; ++x) // Up to 126, which any char holds.
            likeness.looks += char(qRound(42 * (view.at(0, x, y) + view.at(1, x, y) + view.at(2, x, y))));
    }
    return likeness;
}

Likeness pixelsUnder(const Image& picture, const QRect& box)
{
    return {picture.part(box & picture.rect()).key()};
}

QList<Find> asFinds(const std::vector<TextFind>& finds, const TextPage& page)
{
    QList<Find> list;
    for (const TextFind& find : finds) {
        Hasher words;
        for (const TextLine& line : page.lines) {
            if (line.box.center().y() < find.box.top() || line.box.center().y() > find.box.bottom())
                continue;
            for (const TextWord& word : line.words) {
                if (word.box.intersects(find.box))
                    words.add(word.text.toUtf8());
            }
        }
        list.append({.kind = find.kind, .box = find.box, .confidence = find.confidence, .likeness = {words.result()}});
    }
    return list;
}

double kinship(const Find& first, const Find& second)
{
    constexpr double leastOverlap = 0.3;
    constexpr double leastCorrelation = 0.85;
    if (first.kind != second.kind || first.likeness.content != second.likeness.content)
        return 0;
    if (first.likeness.content != 0)
        return 1 / (1 + QLineF(first.box.center(), second.box.center()).length());
    const double overlap = finding::boxOverlap(first.box, second.box);
    return overlap > leastOverlap && correlationOf(first.likeness.looks, second.likeness.looks) > leastCorrelation
               ? overlap
               : 0;
}

} // namespace sfumato
