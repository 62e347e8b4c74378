#include "detect/text/secret_rules.h"

#include <QRegularExpression>

namespace sfumato::reading {
namespace {

/// The same length, with dashes made alike, and with digits for their look-alikes wherever they stand among digits.
QString withDigitsRestored(QString text)
{
    static const QString lookAlikes = QStringLiteral("OoQD@©®ØøeIl|!i]SsB§ZzGb");
    static const QString digits = QStringLiteral("000000000011111155852266");
    static const QRegularExpression run(R"([\dOoQD@©®ØøeIl|!i\]SsB§ZzGb](?:[.-]?[\dOoQD@©®ØøeIl|!i\]SsB§ZzGb])*)");
    text.replace(u'—', u'-').replace(u'–', u'-');
    for (const QRegularExpressionMatch& match : run.globalMatch(QString(text))) {
        int from = match.capturedStart();
        int end = match.capturedEnd();
        // The end of a word that is written against the number is no part of it.
        while (from > 0 && from < end && text[from - 1].isLetter() && text[from].isLetter())
            ++from;
        while (end < text.size() && from < end && text[end].isLetter() && text[end - 1].isLetter())
            --end;
        const bool goesOn = end + 1 < text.size() && text[end + 1].isDigit();
        while (!goesOn && from < end && QStringView(u"]|!").contains(text[end - 1]))
            --end;
        if (2 * digitCount(QStringView(text).mid(from, end - from)) + text.mid(from, end - from).count('.') <
            end - from)
            continue;
        for (int index = from; index < end; ++index) {
            if (const qsizetype found = lookAlikes.indexOf(text[index]); found >= 0)
                text[index] = digits[found];
        }
    }
    return text;
}

struct ReadyRule : SecretRule {
    QString kind;
    QRegularExpression expression{pattern};
};

std::vector<ReadyRule> readyRules()
{
    std::vector<ReadyRule> rules;
    for (const SecretKind& kind : describedSecretKinds()) {
        for (const SecretRule& rule : kind.rules)
            rules.push_back({rule, kind.name});
    }
    std::ranges::stable_partition(rules, &ReadyRule::prevails);
    return rules;
}

} // namespace

QString afterLabel()
{
    return R"([\s"'‘”“.:=#|\[]{1,6}(?:is )?\K)";
}

bool isPlainWord(const QString& word)
{
    static const QRegularExpression plain(R"(^\W*(?=\w*[aeiouyAEIOUY])(?:[A-Z]?[a-z]+(?:['’][a-z]+)?|[A-Z]+)\W*$)");
    return has(word, plain);
}

std::vector<SecretMatch> secretsIn(const QString& text)
{
    static const std::vector<ReadyRule> rules = readyRules();
    const QString restored = withDigitsRestored(text);
    std::vector<SecretMatch> matches;
    for (const ReadyRule& rule : rules) {
        Q_ASSERT(rule.expression.isValid());
        for (const auto& match :
             rule.expression.globalMatch(rule.spelling == SecretRule::Spelling::AsRead ? text : restored)) {
            const Stretch stretch{static_cast<int>(match.capturedStart()), static_cast<int>(match.capturedEnd())};
            if (const double confidence = rule.judge(match.captured()); confidence > 0)
                matches.push_back({stretch, rule.kind, confidence});
        }
    }
    return matches;
}

} // namespace sfumato::reading
