#include "core/text.h"
#include "detect/text/secret_kind.h"

namespace sfumato {

namespace reading {
namespace {

/// Keys change between digits, capitals and small letters far more often than names and paths do.
double judgeRandomness(const QString& text)
{
    static const QRegularExpression change(
        R"([\dé¥£§€®©@](?=[A-Za-z])|[A-Za-z](?=[\dé¥£§€®©@])|[a-z](?=[A-Z](?![a-z]{2})))");
    static const QRegularExpression hash(R"(^[\da-f-]+$)");
    static const QRegularExpression date(R"(\d{4}-?\d\d-?\d\dT\d\d)");
    const double changes = text.count(change) - 2 * text.count(date);
    if (changes < 4 || changes < 0.14 * text.size())
        return 0;
    return changes >= 0.25 * text.size() && text.size() >= 20 && !has(text, hash) ? likely : doubtful;
}

double judgeLabelledValue(const QString& text)
{
    static const QRegularExpression empty(R"(^\W*(?:true|false|null|none|required|optional|yes)?\W*$)",
                                          QRegularExpression::CaseInsensitiveOption);
    return has(text, empty) ? 0 : isPlainWord(text) ? doubtful : sure;
}

/// After a label with no colon, prose may simply be going on.
double judgeLooseValue(const QString& text)
{
    static const QRegularExpression odd(R"([\d!#$%^&*@]\S|\S[\d#$%^&*@]|[a-z][A-Z].*[a-z][A-Z]|\w-\w+-\w)");
    return has(text, odd) ? likely : 0;
}

} // namespace
} // namespace reading

SecretKind keyKind()
{
    using namespace reading;
    using enum SecretRule::Spelling;
    const QString keyName =
        R"((?i:pass[ _-]?(?:w[o0]r?d|phrase|code)|passwd|(?<![a-z])(?:pwd|pass|pw|pin|otp|psk|auth))"
        R"(|secret|t[o0]ken|credentials?|session[ _-]?id|c[o0]{2}kie|(?<![a-z])cv[vc]2?)"
        R"(|(?:ap[il1]|access|private|licen[cs]e|product|auth|app|master|signing|encryption)"
        R"(|account|secret|recovery)[ _-]?key|[_-]key)"
        R"(|(?:verification|security|recovery|backup|access|one-time|2fa) code))";
    const QString keyPiece = R"((?=\S*[A-Za-z]\d+[A-Za-z])[\w/+=-]{8,})";
    const std::vector<SecretRule> rules{
        {AsRead, always<sure>, R"([:;] ?/ ?/ ?\K[^\s/:@]* ?: ?[^\s/]+(?= ?@))", true},
        {AsRead, always<sure>,
         R"((?<![A-Za-z\d])(?:(?i:[sprw]k[_ ]{1,2}(?:[l1i]ive|test)[_ ]{0,2}|gh[pousr][_ ]{1,2}(?=\S*[\dA-Z])|github[_ ]pat[_ ])"
         R"(|glpat-|xox[a-z]-|whsec_|shp[a-z]{2}_)|A[KS][Il1]A|A[Il1]za|ey[Jj\]|)]|SG\.|ya29\.|(?:sk-|hf_|npm_|pypi-)(?=\S*[\dA-Z])))"
         R"([^\s"',]{8,})"},
        {AsRead, judgeLabelledValue,
         keyName + R"((?:_\w+)?["'”]? ?(?:=>|:=|[:=])\s?(?:(?:Bearer|Basic) )?\K(?:["“][^"”\t]{3,80}["”]|\S{3,}))"},
        {AsRead, judgeLabelledValue,
         R"((?:(?i:pass ?phrase|seed phrase|recovery phrase):\s\K[^\t]+|--password \K\S+))"},
        {AsRead, judgeLooseValue,
         "(?:" + keyName + R"(|Bearer|Basic)[;.]?\s(?:is:? |[|‘]+\s)?\K(?:\d{3} \d{3}\b|\S{4,}|\d{3}\b))"},
        {AsRead, judgeRandomness, R"([^\s"'”“=:,;()<>]{16,}=*)"},
        {AsRead, judgeRandomness, R"((?<!\S))" + keyPiece + ' ' + keyPiece},
        {AsRead, judgeRandomness, R"([A-Za-z\d]{16,})"},
        {AsRead, always<doubtful>, R"(\b(?=[A-Z-]*\d)(?=[\d-]*[A-Z])[A-Z\d]{4,5}(?:-[A-Z\d]{4,5}){3,}\b)"},
    };
    return {"key", Text::tr("Key or token"), rules};
}

} // namespace sfumato
