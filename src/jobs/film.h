#pragma once

#include "core/memo.h"
#include "io/frames/frame_reader.h"
#include "jobs/shape_finder.h"
#include "model/redaction_warnings.h"

#include <map>
#include <mutex>

namespace sfumato {

/// One frame, and what a recipe comes to there.
struct Shot {
    Source source;
    Recipe recipe; ///< Every shape is answered, and the steps of other frames are off.
    std::shared_ptr<ShapeFinder> finder;
    int index = 0;
    quint64 key = 0; ///< Follows the frame's pixels.
};

/// The frames or pages of a source, under any recipe. Only a few are in memory at once, and reading them in order is
/// cheapest. For any thread; the calls block, take turns, and throw Cancelled or an Error.
///
/// Rules are searched for in each frame. A find is held for two frames either way, so that nothing shows where a finder
/// misses it. One that the user has switched off stays off wherever its pixels are those of the first frame.
class Film {
public:
    explicit Film(Source source) : m_source(std::move(source)) {}
    /// Shares what has been found, but has a place of its own in the file: for going through it beside other readers.
    explicit Film(const Film* other) : m_source(other->m_source), m_finds(other->m_finds) {}

    [[nodiscard]] const Source& source() const { return m_source; }
    /// `index` counts from 0.
    Shot shot(const Recipe& recipe, int index, const Progress& progress = {});
    /// For the written frames together: a rule warns only if it finds nothing in any.
    RedactionWarnings warnings(const Recipe& recipe, FrameRange written, const Progress& progress = {}) const;
    /// For how many frames either way a find is held.
    [[nodiscard]] int reach() const;

private:
    struct Still {
        Source source;
        std::shared_ptr<ShapeFinder> finder;
        quint64 key = 0;          ///< Follows the pixels.
        bool isTheSource = false; ///< The recipe's own answers are for this one.
    };

    [[nodiscard]] QList<int> framesAround(int index) const;
    const Still& still(int index, const Progress& progress);
    Recipe rulesAt(const Recipe& recipe, int index, const Progress& progress);
    Recipe withHeldFinds(const Recipe& recipe, Recipe here, int index, bool redacts, const Progress& progress);
    Shape searched(const Recipe& recipe, qsizetype step, ShapeId shape, int index, const Progress& progress);
    bool staysOff(const Shape& shape, const Find& find, int index, const Progress& progress);

    const Source m_source;
    std::timed_mutex m_turn;
    std::optional<FrameReader> m_reader;
    std::map<int, Still> m_stills;
    int m_current = 0;
    std::shared_ptr<Memo<QList<Find>>> m_finds = std::make_shared<Memo<QList<Find>>>(); ///< By pixels and question.
};

} // namespace sfumato
