#pragma once

#include "core/frame_range.h"
#include "mask/find.h"
#include <functional>
#include <map>

namespace sfumato {

/// One thing, through the frames in which it is found.
struct Track {
    std::map<int, Find> finds; ///< By frame, from 0. Never empty.
    bool hasItsStart = false;  ///< Otherwise it has not been followed back that far.
    bool hasItsEnd = false;

    [[nodiscard]] FrameRange span() const { return {finds.begin()->first + 1, finds.rbegin()->first + 1}; }
};

/// Joins finds into tracks. Two are joined if each is the other's best match in the nearest frame that has any. That
/// looks at nothing but the frames around, so a track is the same from whichever of its frames it is followed.
class Tracker {
public:
    /// Gives the finds of a frame, each with its `frame`. It is asked for the same ones often.
    using Looker = std::function<QList<Find>(int frame)>;

    /// A track goes on over up to `mostMissed` frames without a find. With none, frames are unrelated pages.
    Tracker(Looker look, int frameCount, int mostMissed)
        : m_look(std::move(look)), m_frameCount(frameCount), m_reach(mostMissed == 0 ? 0 : mostMissed + 1)
    {
    }

    /// The track's find before or after that one, for a `direction` of -1 or 1.
    [[nodiscard]] std::optional<Find> next(const Find& find, int direction) const;
    /// Follows the track until its span holds `frame`, or it ends.
    void extend(Track& track, int frame) const;

private:
    [[nodiscard]] std::optional<Find> bestMatch(const Find& find, int direction) const;

    Looker m_look;
    int m_frameCount;
    int m_reach;
};

} // namespace sfumato
