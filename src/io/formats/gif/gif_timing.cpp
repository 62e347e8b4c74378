#include "io/formats/gif/gif_timing.h"

#include <algorithm>

namespace sfumato {

QList<int> gifCentiseconds(const QList<int>& delays)
{
    // Times are rounded, and not delays, so that the errors do not add up.
    QList<qint64> times{0};
    qint64 elapsed = 0;
    for (const int delay : delays) {
        elapsed += delay > 0 ? delay : 10 * gifStretchedDelay;
        times << (elapsed + 5) / 10;
    }
    const qint64 latestStart = times.last() - gifLeastDelay;

    QList<int> result(delays.size(), 0);
    qsizetype shown = 0;
    qint64 shownSince = 0;
    for (qsizetype next = 1; next <= delays.size(); ++next) {
        const qint64 due = next < delays.size() ? std::min(times[next], latestStart) : times.last();
        const qint64 start = std::max(due, shownSince + gifLeastDelay);
        if (next < delays.size() - 1 && (start >= times[next + 1] || start + gifLeastDelay > latestStart))
            continue;
        result[shown] = int(std::min<qint64>(start - shownSince, 0xffff));
        shown = next;
        shownSince = start;
    }
    return result;
}

} // namespace sfumato
