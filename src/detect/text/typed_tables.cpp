#include "detect/text/typed_tables.h"
#include <span>

namespace sfumato::reading {
namespace {

/// Without the spaces around each. A delimiter between quotes parts nothing.
std::vector<Stretch> delimitedCells(const QString& text, QChar delimiter)
{
    std::vector<Stretch> cells;
    bool isQuoted = false;
    for (int from = 0, index = 0; index <= text.size(); ++index) {
        isQuoted ^= index < text.size() && QStringView(u"\"“”").contains(text[index]);
        if (index < text.size() && (isQuoted || text[index] != delimiter))
            continue;
        Stretch cell{std::exchange(from, index + 1), index};
        while (cell.length() > 0 && text[cell.from].isSpace())
            ++cell.from;
        while (cell.length() > 0 && text[cell.end - 1].isSpace())
            --cell.end;
        cells.push_back(cell);
    }
    return cells;
}

/// `rows` starts with the one that may be a heading.
void addTypedTable(std::span<const Passage> rows, QChar delimiter, const RuleBook& book, std::vector<TextFind>& finds)
{
    constexpr int longestHeading = 32;
    const std::vector<Stretch> headings = delimitedCells(rows[0].text(), delimiter);
    if (headings.size() < 3 ||
        std::ranges::any_of(headings, [](Stretch cell) { return cell.length() > longestHeading; }))
        return;
    std::vector<const RuleBook::Field*> fields;
    fields.reserve(headings.size());
    for (const Stretch cell : headings)
        fields.push_back(book.fieldLabelled(rows[0].text().mid(cell.from, cell.length())));
    if (std::ranges::count(fields, nullptr) == std::ssize(fields))
        return;

    int strays = 0; // The rule under the headings is one.
    for (const Passage& row : rows.subspan(1)) {
        const std::vector<Stretch> cells = delimitedCells(row.text(), delimiter);
        // A row in which a delimiter was misread cannot be parted, and is covered whole.
        const bool isMisread = cells.size() != fields.size() && cells.size() >= 3 &&
                               cells.size() + 2 >= fields.size() && cells.size() <= fields.size() + 2;
        strays = cells.size() == fields.size() || isMisread ? 0 : strays + 1;
        if (strays > 1)
            return;
        for (std::size_t column = 0; strays == 0 && column < fields.size(); ++column) {
            const Stretch value = isMisread ? Stretch{0, int(row.text().size())} : cells[column];
            if (!fields[column] ||
                (!isMisread && fields[column]->judge(row.text().mid(value.from, value.length())) == 0))
                continue;
            for (const QRect& box : row.boxes(value))
                finds.push_back({box, fields[column]->kind, isMisread ? doubtful : likely});
        }
    }
}

} // namespace

std::vector<TextFind> valuesInTypedTables(const TextPage& page, const RuleBook& book)
{
    const std::vector<Passage> rows = rowsOf(page);
    std::vector<TextFind> finds;
    for (std::size_t first = 0; first < rows.size(); ++first) {
        for (const QChar delimiter : QStringView(u"|,;"))
            addTypedTable(std::span(rows).subspan(first), delimiter, book, finds);
    }
    return finds;
}

} // namespace sfumato::reading
