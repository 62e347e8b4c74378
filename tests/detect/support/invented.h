#pragma once

#include <QRandomGenerator>
#include <QStringList>

namespace sfumato::test {

struct InventedSecret {
    QString kind;
    QString label; ///< What a form or a table would call it.
    QString value;
    bool needsLabel = false; ///< Nothing else tells it from other text.
};

/// Makes up text from a seed. Addresses and numbers come from the domains and ranges that are kept for examples.
class Inventor {
public:
    explicit Inventor(quint32 seed) : m_random(seed) {}

    int between(int least, int most) { return m_random.bounded(least, most + 1); }
    /// One of the choices, which "|" parts.
    QString oneOf(const QString& choices);
    /// Fills in # with a digit, % with a hexadecimal one, ^ with a capital or digit, and * with any letter or digit.
    QString filled(const QString& form);

    InventedSecret secret();
    /// Words of prose, and among them dates, prices, versions, paths and other things that are no secrets.
    QString filler(int words);

private:
    QRandomGenerator m_random;
};

} // namespace sfumato::test
