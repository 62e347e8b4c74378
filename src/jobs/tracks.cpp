#include "jobs/tracks.h"
#include "mask/likeness.h"

namespace sfumato {

std::optional<Find> Tracker::next(const Find& find, int direction) const
{
    std::optional<Find> match = bestMatch(find, direction);
    const std::optional<Find> back = match ? bestMatch(*match, -direction) : std::nullopt;
    return back == find && back->frame == find.frame ? match : std::nullopt;
}

void Tracker::extend(Track& track, int frame) const
{
    const auto grow = [&](const Find& outermost, int direction, bool& hasEnded) {
        const std::optional<Find> further = next(outermost, direction);
        hasEnded = !further;
        if (further)
            track.finds.emplace(*further->frame, *further);
    };
    while (!track.hasItsEnd && track.span().last <= frame)
        grow(track.finds.rbegin()->second, 1, track.hasItsEnd);
    // Files are quick to read only forwards, so the way back is looked at in stretches of growing length.
    for (int stretch = 8; !track.hasItsStart && track.span().first - 1 > frame; stretch *= 2) {
        const int from = std::max(frame, track.span().first - stretch);
        for (int index = std::max(0, from - m_reach); index < track.span().first && m_reach > 0; ++index)
            m_look(index);
        while (!track.hasItsStart && track.span().first - 1 > from)
            grow(track.finds.begin()->second, -1, track.hasItsStart);
    }
}

std::optional<Find> Tracker::bestMatch(const Find& find, int direction) const
{
    const auto kinshipWith = [&](const Find& other) { return kinship(find, other); };
    for (int distance = 1; distance <= m_reach; ++distance) {
        const int frame = *find.frame + direction * distance;
        const QList<Find> finds = frame >= 0 && frame < m_frameCount ? m_look(frame) : QList<Find>();
        if (const auto best = std::ranges::max_element(finds, {}, kinshipWith);
            best != finds.end() && kinshipWith(*best) > 0)
            return *best;
    }
    return {};
}

} // namespace sfumato
