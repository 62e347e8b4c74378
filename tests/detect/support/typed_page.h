#pragma once

#include "detect/text/text_page.h"

#include <QStringList>

namespace sfumato::test {

/// Text as if it had been read from a terminal, for tests of what comes after reading. Three spaces part two cells.
class TypedPage {
public:
    explicit TypedPage(const QString& text);

    [[nodiscard]] const TextPage& page() const { return m_page; }
    /// The box of the first place where `part` stands.
    [[nodiscard]] QRect boxOf(const QString& part) const;
    /// The characters that lie wholly under each box, with "|" between the boxes.
    [[nodiscard]] QString under(const std::vector<QRect>& boxes) const;
    [[nodiscard]] QString under(const std::vector<TextFind>& finds) const;

private:
    QStringList m_rows;
    TextPage m_page;
};

} // namespace sfumato::test
