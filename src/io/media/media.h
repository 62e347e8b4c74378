#pragma once

#include "io/media/frame_reader.h"
#include <list>

namespace sfumato {

/// The pictures of a source, in any order: the frames of an animation, the pages of a document, or a still picture as
/// its only one. Those used last are kept. For one thread at a time.
class Media {
public:
    Media(Source source, int keptFrames) : m_source(std::move(source)), m_keptFrames(keptFrames) {}

    [[nodiscard]] const Source& source() const { return m_source; }

    /// As FrameReader::next() gives it, and throws as that does. `index` counts from 0.
    Source frame(int index, const std::stop_token& stop = {});
    [[nodiscard]] bool holds(int index) const;

private:
    using Kept = std::pair<int, Source>;

    Source m_source;
    std::size_t m_keptFrames;
    std::optional<FrameReader> m_reader;
    std::list<Kept> m_kept; ///< The one used last comes first.
};

} // namespace sfumato
