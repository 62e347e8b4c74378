#pragma once

#include <QRect>
#include <QString>
#include <functional>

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

/// The mean over its characters.
double confidenceOf(const TextLine& line);
/// From top to bottom.
void sortForReading(std::vector<TextLine>& lines);

/// Lines that are not level.
struct TurnedText {
    double degrees = 0;          ///< Clockwise.
    std::vector<TextLine> lines; ///< In the picture as it is once turned back by `degrees` about its origin.
};

/// What a picture says, from top to bottom. It holds secrets: keep it in memory, and never store or log it.
struct TextPage {
    std::vector<TextLine> lines; ///< Each in the language that reads it best.
    /// The page as English reads it, if that differs. Other languages' data is worse at addresses and keys.
    std::vector<TextLine> inEnglish;
    std::vector<TurnedText> turned;
    std::vector<QRect> unread; ///< Level rows that look written and could not be read.
};

struct TextFind {
    QRect box;
    QString kind;          ///< The name of a kind of secret, or "text".
    double confidence = 0; ///< 0..1
    double tilt = 0;       ///< Of the box, clockwise about its centre.
    quint64 content = 0;   ///< Follows the words under it. 0 if none were read.
};

/// What `search` finds among the level lines, and among those of each other angle as if they were level.
std::vector<TextFind> atEveryAngle(const TextPage& page,
                                   const std::function<std::vector<TextFind>(const TextPage&)>& search);

/// A find with less confidence than this deserves a look.
constexpr double textDoubtfulBelow = 0.6;

} // namespace sfumato
