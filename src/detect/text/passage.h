#pragma once

#include "detect/text/text_page.h"

namespace sfumato::reading {

/// Characters of a passage.
struct Stretch {
    int from = 0;
    int end = 0;

    [[nodiscard]] int length() const { return end - from; }
};

/// Lines as one string, in which each character knows its place. The lines must outlive it.
class Passage {
public:
    Passage() = default;
    explicit Passage(const TextLine& line) { append(line, {}); }
    void append(const TextLine& line, QStringView separator);

    [[nodiscard]] const QString& text() const { return m_text; }
    [[nodiscard]] const std::vector<const TextLine*>& lines() const { return m_lines; }

    /// Widened to the whole words that it touches.
    [[nodiscard]] Stretch wholeWords(Stretch stretch) const;
    /// Widened likewise, but not over a name that is written against it, as in `user=` and `&next=`.
    [[nodiscard]] Stretch wholeValue(Stretch stretch) const;
    /// One box for each line that it touches. A cut inside a word errs outwards.
    [[nodiscard]] std::vector<QRect> boxes(Stretch stretch) const;

private:
    struct Place {
        const TextLine* line = nullptr; ///< Null between words.
        const TextWord* word = nullptr;
        int offset = 0;
    };

    QString m_text;
    std::vector<Place> m_places;
    std::vector<const TextLine*> m_lines;
};

/// Each row of lines that stand level with each other, with a tab between those that stand far apart.
std::vector<Passage> rowsOf(const TextPage& page);

/// The nearest line under `line` that shares columns with it, at most `gap` times its height away, or null.
const TextLine* lineBelow(const TextPage& page, const TextLine& line, double gap);

} // namespace sfumato::reading
