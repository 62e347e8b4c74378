#pragma once

#include "detect/text/passage.h"
#include "detect/text/secret_kind.h"

namespace sfumato::reading {

struct SecretMatch {
    Stretch stretch;
    QString kind;
    double confidence = 0;
};

/// The rules of some kinds, ready to match.
class RuleBook {
public:
    struct Field : FieldRule {
        QString kind;
        QRegularExpression alone;     ///< The label as all that a cell says.
        QRegularExpression withValue; ///< The label, a colon or the like, and the value, which alone is matched.
    };

    static const RuleBook& ofSecrets();
    /// Those too.
    static const RuleBook& ofPersonalDetails();

    /// Whatever in a misread line may be a secret. Matches of several kinds may overlap.
    [[nodiscard]] std::vector<SecretMatch> matchesIn(const QString& text) const;
    /// The field whose label the text is, or null.
    [[nodiscard]] const Field* fieldLabelled(const QString& text) const;

private:
    struct Rule : SecretRule {
        QString kind;
        QRegularExpression expression{pattern};
    };

    void add(const std::vector<SecretKind>& kinds);

    std::vector<Rule> m_rules;
    std::vector<Field> m_fields;
};

} // namespace sfumato::reading
