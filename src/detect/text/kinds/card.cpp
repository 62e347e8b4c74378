#include "core/text.h"
#include "detect/text/secret_kind.h"

namespace sfumato {

namespace reading {
namespace {

bool passesLuhn(const QString& number)
{
    int sum = 0;
    bool doubled = false;
    for (auto character = number.rbegin(); character != number.rend(); ++character) {
        if (!character->isDigit())
            continue;
        const int value = character->digitValue() * (std::exchange(doubled, !doubled) ? 2 : 1);
        sum += value / 10 + value % 10;
    }
    return sum % 10 == 0;
}

double judgeCard(const QString& text)
{
    static const QRegularExpression grouped(R"(^\d{4}([ -])(?:\d{4}\1\d{4}\1\d{4}|\d{6}\1\d{4,5}))");
    const int digits = digitCount(text);
    if (digits < 13 || digits > 24)
        return 0;
    if (passesLuhn(text) && text[0] >= u'2' && digits <= 19)
        return sure;
    if (has(text, grouped))
        return likely;
    return digits > 13 || text[0] == u'4' ? doubtful : 0; // Thirteen digits are more often a time in milliseconds.
}

} // namespace
} // namespace reading

SecretKind cardKind()
{
    using namespace reading;
    using enum SecretRule::Spelling;
    const std::vector<SecretRule> rules{
        {DigitsRestored, judgeCard,
         R"((?<![\w+]|\d[.,])\d{3,}(?:(?: ?- ?| )\d{3,}|\.\d{4}(?=\.|\b)| \d\d?(?= \d{2}))*(?: \d\d?(?![\w/:.,-]))?(?!\d))"},
        {DigitsRestored, judgeCard, R"((?<![\w.,])[3-6]\d{3}(?:\s\d{4}){3}(?![\w.,]))"},
        {AsRead, always<doubtful>, R"((?:[*xX•]{4}[ -]?){1,3}\d{4}\b)"},
    };
    return {"card", Text::tr("Card number"), rules};
}

} // namespace sfumato
