#include "io/media/media.h"

namespace sfumato {

Source Media::frame(int index, const std::stop_token& stop)
{
    if (m_source.frames.count() == 1) {
        m_source.waitUntilDecoded({stop});
        return m_source;
    }
    if (const auto kept = std::ranges::find(m_kept, index, &Kept::first); kept != m_kept.end()) {
        m_kept.splice(m_kept.begin(), m_kept, kept);
        return kept->second;
    }
    if (m_kept.size() == m_keptFrames)
        m_kept.pop_back();
    if (!m_reader)
        m_reader.emplace(m_source, index);
    m_reader->seek(index);
    return m_kept.emplace_front(index, m_reader->next(stop)).second;
}

bool Media::holds(int index) const
{
    return std::ranges::find(m_kept, index, &Kept::first) != m_kept.end();
}

} // namespace sfumato
