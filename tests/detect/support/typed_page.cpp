#include "detect/support/typed_page.h"

#include <QRegularExpression>

namespace sfumato::test {
namespace {

QRect cellsAt(qsizetype column, qsizetype row, qsizetype count = 1)
{
    return {static_cast<int>(10 * column), static_cast<int>(20 * row), static_cast<int>(10 * count), 16};
}

} // namespace

TypedPage::TypedPage(const QString& text) : m_rows(text.split('\n'))
{
    static const QRegularExpression word(R"(\S+)");
    for (int row = 0; row < m_rows.size(); ++row) {
        qsizetype end = -3;
        for (const QRegularExpressionMatch& match : word.globalMatch(m_rows[row])) {
            if (match.capturedStart() - std::exchange(end, match.capturedEnd()) >= 3)
                m_page.lines.emplace_back();
            TextLine& line = m_page.lines.back();
            line.words.push_back({cellsAt(match.capturedStart(), row, match.capturedLength()), match.captured(), 1});
            line.box |= line.words.back().box;
        }
    }
}

QRect TypedPage::boxOf(const QString& part) const
{
    for (int row = 0; row < m_rows.size(); ++row) {
        if (const qsizetype column = m_rows[row].indexOf(part); column >= 0)
            return cellsAt(column, row, part.size());
    }
    return {};
}

QString TypedPage::under(const std::vector<QRect>& boxes) const
{
    QStringList parts;
    for (const QRect& box : boxes) {
        QString& part = parts.emplace_back();
        for (int row = 0; row < m_rows.size(); ++row) {
            for (int column = 0; column < m_rows[row].size(); ++column) {
                if (box.contains(cellsAt(column, row)))
                    part += m_rows[row][column];
            }
        }
    }
    return parts.join('|');
}

QString TypedPage::under(const std::vector<TextFind>& finds) const
{
    std::vector<QRect> boxes;
    std::ranges::transform(finds, std::back_inserter(boxes), &TextFind::box);
    return under(boxes);
}

} // namespace sfumato::test
