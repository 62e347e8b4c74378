#include "detect/text/text_page.h"
#include "core/hash.h"
#include <QTransform>
#include <algorithm>

namespace sfumato {
namespace {

quint64 wordsUnder(const TextPage& page, const QRect& box)
{
    Hasher words;
    for (const TextLine& line : page.lines) {
        if (line.box.center().y() < box.top() || line.box.center().y() > box.bottom())
            continue;
        for (const TextWord& word : line.words) {
            if (word.box.intersects(box))
                words.add(word.text.toUtf8());
        }
    }
    return words.result();
}

} // namespace

double confidenceOf(const TextLine& line)
{
    double sum = 0;
    double length = 0;
    for (const TextWord& word : line.words) {
        sum += word.confidence * word.text.size();
        length += word.text.size();
    }
    return sum / std::max(length, 1.0);
}

void sortForReading(std::vector<TextLine>& lines)
{
    std::ranges::stable_sort(lines, {},
                             [](const TextLine& line) { return std::pair(line.box.center().y(), line.box.left()); });
}

std::vector<TextFind> atEveryAngle(const TextPage& page,
                                   const std::function<std::vector<TextFind>(const TextPage&)>& search)
{
    std::vector<TextFind> finds = search({.lines = page.lines, .inEnglish = page.inEnglish, .unread = page.unread});
    for (TextFind& find : finds)
        find.content = wordsUnder(page, find.box);
    for (const TurnedText& text : page.turned) {
        const TextPage level{text.lines};
        const QTransform toPicture = QTransform().rotate(text.degrees);
        for (TextFind find : search(level)) {
            find.content = wordsUnder(level, find.box);
            if (std::remainder(text.degrees, 90) == 0) {
                find.box = toPicture.mapRect(QRectF(find.box)).toAlignedRect();
            } else {
                // Its middle falls between pixels.
                find.box += QMargins(1, 1, 1, 1);
                const QPointF middle = QRectF(find.box).center();
                find.box.translate((toPicture.map(middle) - middle).toPoint());
                find.tilt = std::remainder(text.degrees, 180);
            }
            const auto isSame = [&](const TextFind& known) {
                return known.kind == find.kind && known.tilt == find.tilt && known.box.contains(find.box);
            };
            if (std::ranges::none_of(finds, isSame))
                finds.push_back(find);
        }
    }
    return finds;
}

} // namespace sfumato
