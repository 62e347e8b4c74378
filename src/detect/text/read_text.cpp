#include "detect/text/read_text.h"
#include <span>

#include "detect/shared_work.h"
#include "detect/text/strip_words.h"

namespace sfumato::reading {
namespace {

/// Rows of the picture at one size. Bands span its width, so that no line is cut.
struct Band {
    int reduction;
    int top, end; ///< It owns the lines whose middle lies here.
};

std::vector<Band> bandsOf(const Image& image)
{
    std::vector<Band> bands;
    for (int reduction = 1; std::min(image.width(), image.height()) / reduction >= 6; reduction *= 3) {
        const QSize size = reducedSize(image, reduction);
        const int rows = std::clamp(1'100'000 / size.width(), 128, 1024);
        for (int top = 0; top < size.height(); top += rows)
            bands.push_back({reduction, top, std::min(top + rows, size.height())});
    }
    return bands;
}

std::vector<Strip> stripsIn(const Image& image, const Band& band, const std::stop_token& stop)
{
    const QSize size = reducedSize(image, band.reduction);
    const QRect area =
        QRect(0, band.top - tallestMark, size.width(), band.end - band.top + 2 * tallestMark) & QRect(QPoint(), size);
    const QTransform toPicture(band.reduction, 0, 0, band.reduction, 0, area.top() * band.reduction);
    BytePlane brightness = brightnessOf(image, band.reduction, area);
    std::vector<Strip> strips;
    for (int pass = 0; pass < 2; ++pass, brightness.invert()) {
        throwIfStopped(stop);
        const Ink ink = darkInkOf(brightness);
        throwIfStopped(stop);
        for (const InkRow& row : rowsOf(ink)) {
            // Neighbouring bands may see a line a little differently, so both take those near their border.
            const int middle = area.top() + row.bounds().center().y();
            const bool seenLarger = band.reduction > 1 && (row.height < tallestMark / 5 || row.marks.size() < 2);
            if (!seenLarger && middle >= band.top - 2 && middle < band.end + 2)
                std::ranges::move(stripsOf(ink, row, toPicture), std::back_inserter(strips));
        }
    }
    return strips;
}

struct Reading {
    TextLine line;
    double confidence = 0;
    double worth = 0; ///< Grows with length and confidence.
};

/// Whether most of a box and its surroundings has one brightness, beside the contrast of what stands on it.
bool hasPlainGround(const Image& image, const QRect& box)
{
    const int reduction = std::max(1, box.height() / 32);
    const int room = box.height() / 3;
    const QRect around = box.adjusted(-room, -room, room, room);
    const QRect area =
        QRect(around.topLeft() / reduction, around.size() / reduction) & QRect({}, reducedSize(image, reduction));
    if (area.isEmpty())
        return false;
    BytePlane brightness = brightnessOf(image, reduction, area);
    const std::span levels(brightness.row(0), area.width() * area.height());
    std::ranges::sort(levels);
    const int ground = levels[levels.size() / 2];
    const int contrast = std::max(ground - levels.front(), levels.back() - ground);
    const auto plain =
        std::ranges::count_if(levels, [&](int level) { return 24 * std::abs(level - ground) <= contrast; });
    return 2 * plain > std::ssize(levels);
}

std::optional<Reading> readingOf(const Image& image, TextLine line)
{
    Reading reading{std::move(line)};
    int length = 0;
    int letters = 0;
    for (const TextWord& word : reading.line.words) {
        length += word.text.size();
        letters += std::ranges::count_if(word.text, [](QChar character) { return character.isLetterOrNumber(); });
        reading.confidence += word.confidence * word.text.size();
    }
    if (letters == 0)
        return {};
    reading.confidence /= length;
    reading.worth = letters * std::pow(reading.confidence, 4);
    // Icons and texture read as a few unsure letters.
    if (reading.confidence < (letters < 4 ? 0.75 : letters < 8 ? 0.6 : 0.4))
        return {};
    // Any speck in a photo reads as a sure letter or two.
    if (letters < 4 && !hasPlainGround(image, reading.line.box))
        return {};
    return reading;
}

bool hasForeignLetters(const TextLine& line)
{
    return std::ranges::any_of(line.words, [](const TextWord& word) {
        return std::ranges::any_of(word.text, [](QChar letter) { return letter.unicode() > 127 && letter.isLetter(); });
    });
}

struct StripReading {
    std::optional<Reading> english, foreign;
};

StripReading readStrip(const Image& image, const Strip& strip, const QStringList& languages)
{
    const BytePlane print = printed(strip);
    const auto readIn = [&](const QString& language) {
        return readingOf(image, lineOf(strip, recognise(print, language)));
    };
    StripReading result{readIn(languages.first())};
    // English reads Müller as Muller, and is about as sure of it.
    double toBeat = result.english ? result.english->confidence - 0.05 : 0;
    for (const QString& language : languages.sliced(1)) {
        if (auto other = readIn(language); other && other->confidence > toBeat && hasForeignLetters(other->line)) {
            toBeat = other->confidence;
            result.foreign = std::move(other);
        }
    }
    return result;
}

/// Of the readings of one place, at several sizes or in both shades, the best.
std::vector<TextLine> bestReadings(std::vector<Reading> readings, const std::stop_token& stop)
{
    const auto areaOf = [](const QRect& box) { return static_cast<double>(box.width()) * box.height(); };
    std::ranges::stable_sort(readings, std::greater(), &Reading::worth);
    std::vector<TextLine> lines;
    for (Reading& reading : readings) {
        throwIfStopped(stop);
        double all = 0;
        double shared = 0;
        for (const TextWord& word : reading.line.words)
            all += areaOf(word.box);
        for (const TextLine& better : lines) {
            if (!better.box.intersects(reading.line.box))
                continue;
            for (const TextWord& word : reading.line.words) {
                for (const TextWord& other : better.words)
                    shared += areaOf(word.box & other.box);
            }
        }
        if (shared < 0.6 * all)
            lines.push_back(std::move(reading.line));
    }
    return lines;
}

std::vector<TextLine> linesOf(std::vector<Reading> readings, const QRect& picture, const std::stop_token& stop)
{
    std::vector<TextLine> lines = bestReadings(std::move(readings), stop);
    for (TextLine& line : lines) {
        line.box &= picture;
        for (TextWord& word : line.words)
            word.box &= picture;
    }
    std::ranges::stable_sort(lines, {},
                             [](const TextLine& line) { return std::pair(line.box.center().y(), line.box.left()); });
    return lines;
}

} // namespace
} // namespace sfumato::reading

namespace sfumato {

TextPage readText(const Image& image, const Progress& progress)
{
    using namespace reading;
    progress.report(0);
    std::vector<Strip> strips = gatherInParallel(
        bandsOf(image), progress, 0, 0.1, [&](const Band& band) { return stripsIn(image, band, progress.stop); });
    const QStringList languages = loadLanguages();
    // The longest first, so that the cores finish together.
    std::ranges::stable_sort(strips, std::greater(),
                             [](const Strip& strip) { return strip.ink.width() / strip.ink.height(); });
    const auto read = [&](const Strip& strip) { return std::vector{readStrip(image, strip, languages)}; };
    std::vector<Reading> best;
    std::vector<Reading> english;
    bool differ = false;
    for (const StripReading& strip : gatherInParallel(strips, progress, 0.1, 1, read)) {
        if (strip.english)
            english.push_back(*strip.english);
        if (const std::optional<Reading>& chosen = strip.foreign ? strip.foreign : strip.english)
            best.push_back(*chosen);
        differ |= strip.foreign.has_value();
    }
    TextPage page{linesOf(std::move(best), image.rect(), progress.stop)};
    if (differ)
        page.inEnglish = linesOf(std::move(english), image.rect(), progress.stop);
    return page;
}

void releaseTextReaders()
{
    reading::releaseIdleEngines();
}

} // namespace sfumato
