#include "detect/codes/bar_extent.h"

#include <QtMath>

namespace sfumato::reading {
namespace {

/// The correlation of the changes in brightness along two lines.
double likeness(const std::vector<int>& first, const std::vector<int>& second)
{
    double product = 0;
    double firstEnergy = 1;
    double secondEnergy = 1;
    for (std::size_t index = 2; index < first.size(); ++index) {
        const double a = first[index] - first[index - 2];
        const double b = second[index] - second[index - 2];
        product += a * b;
        firstEnergy += a * a;
        secondEnergy += b * b;
    }
    // JPEG leaves a faint echo of the bars beyond their ends.
    return product / std::sqrt(firstEnergy * std::max(secondEnergy, firstEnergy / 4));
}

} // namespace

QRect barsAcross(const BytePlane& brightness, const QLine& scan)
{
    const bool upright = std::abs(scan.dy()) > std::abs(scan.dx());
    const QPoint along = upright ? QPoint(0, 1) : QPoint(1, 0);
    const QPoint across = along.transposed();
    const QRect line = QRect::span(scan.p1(), upright ? QPoint(scan.x1(), scan.y2()) : QPoint(scan.x2(), scan.y1()));
    const int length = std::max(line.width(), line.height());
    const auto profileAt = [&](QPoint offset) {
        std::vector<int> profile(length);
        for (int index = 0; index < length; ++index) {
            const QPoint point = line.topLeft() + offset + index * along;
            profile[index] = brightness.at(point.x(), point.y());
        }
        return profile;
    };

    // Follows the bars both ways, and sideways where they lean.
    const std::vector<int> reference = profileAt({});
    QRect box = line;
    for (const int direction : {-1, 1}) {
        for (QPoint offset = direction * across;; offset += direction * across) {
            std::pair<double, int> best(0, 0);
            for (const int shift : {0, -1, 1})
                best = std::max(best, {likeness(reference, profileAt(offset + shift * along)), shift});
            offset += best.second * along;
            if (best.first < 0.45 || !brightness.rect().intersects(line.translated(offset)))
                break;
            box |= line.translated(offset);
        }
    }
    // The corners of a leaning symbol stick out beyond the last line that was mostly bars.
    const QSize size = upright ? box.size().transposed() : box.size();
    const QPoint corners = across * qCeil(0.6 * length * (size.width() - length) / size.height());
    return {box.topLeft() - corners, box.bottomRight() + corners};
}

} // namespace sfumato::reading
