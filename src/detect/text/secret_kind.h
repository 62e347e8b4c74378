#pragma once

#include <QRegularExpression>
#include <algorithm>
#include <vector>

namespace sfumato {

struct SecretRule {
    /// `DigitsRestored` has digits for their look-alikes wherever they stand among digits.
    enum class Spelling { AsRead, DigitsRestored };

    Spelling spelling;
    double (*judge)(const QString& secret); ///< The confidence, or 0 for no secret.
    QString pattern;                        ///< A regular expression, in which `\K` leaves a label out.
    bool prevails = false;                  ///< It names a find before rules of other kinds that are as sure.
};

/// Each is described by the file of its name in kinds/.
struct SecretKind {
    QString name; ///< Permanent: stacks and presets store it.
    QString title;
    std::vector<SecretRule> rules;
};

/// Made from the list in CMakeLists.txt.
std::vector<SecretKind> describedSecretKinds();

/// What rules are built from.
namespace reading {

constexpr double sure = 0.95;
constexpr double likely = 0.75;
constexpr double doubtful = 0.45;

/// What stands between a label and its value, which alone is matched.
QString afterLabel();

inline bool has(const QString& text, const QRegularExpression& pattern)
{
    return pattern.match(text).hasMatch();
}

inline int digitCount(QStringView text)
{
    return std::ranges::count_if(text, [](QChar character) { return character.isDigit(); });
}

/// Whether it is spelt like a word of prose, and not like a piece of a key.
bool isPlainWord(const QString& word);

template <int least>
double judgeDigits(const QString& text)
{
    return digitCount(text) >= least ? likely : 0;
}

template <const double& confidence>
double always(const QString& /*text*/)
{
    return confidence;
}

} // namespace reading

} // namespace sfumato
