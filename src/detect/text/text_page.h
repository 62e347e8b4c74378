#pragma once

#include <QRect>
#include <QString>

#include <vector>

namespace sfumato {

struct TextWord {
    QRect box; ///< In picture pixels. As tall as its line, and as wide as all the ink that it touches.
    QString text;
    double confidence = 0;  ///< 0..1
    std::vector<int> lefts; ///< About where each character of `text` starts. May be empty.
};

/// Words from left to right. Each cell of a table is a line of its own.
struct TextLine {
    QRect box;
    std::vector<TextWord> words;
};

/// What a picture says, from top to bottom. It holds secrets: keep it in memory, and never store or log it.
struct TextPage {
    std::vector<TextLine> lines; ///< Each in the language that reads it best.
    /// The page as English reads it, if that differs. Other languages' data is worse at addresses and keys.
    std::vector<TextLine> inEnglish;
};

struct TextFind {
    QRect box;
    QString kind;          ///< The name of a kind of secret, or "text".
    double confidence = 0; ///< 0..1
};

/// A find with less confidence than this deserves a look.
constexpr double textDoubtfulBelow = 0.6;

} // namespace sfumato
