#include "detect/text/secrets.h"
#include "core/error.h"
#include "core/phrases.h"
#include "core/text.h"
#include "detect/text/people.h"
#include "detect/text/rule_search.h"

namespace sfumato {

std::vector<TextFind> findSecrets(const TextPage& page, const QStringList& kinds)
{
    using namespace reading;
    static const QStringList known = namesOf(describedSecretKinds());
    for (const QString& kind : kinds) {
        if (!known.contains(kind))
            throw UsageError(Text::tr("%1 is no kind of secret. Use %2.").arg(quotedInput(kind), alternatives(known)));
    }
    return atEveryAngle(
        page, [&](const TextPage& level) { return mergedFinds(findByRules(level, RuleBook::ofSecrets()), kinds); });
}

std::vector<TextFind> findPersonalDetails(const TextPage& page, const QStringList& kinds, std::vector<QRect> avatars)
{
    using namespace reading;
    return atEveryAngle(page, [&](const TextPage& level) {
        std::vector<TextFind> finds = findByRules(level, RuleBook::ofPersonalDetails());
        // The level lines come first, and only they are in the avatars' frame.
        const std::vector<QRect> beside = std::exchange(avatars, {});
        for (const TextPage& reading : {level, TextPage{level.inEnglish}}) {
            std::ranges::copy(namesOn(reading, beside), std::back_inserter(finds));
            std::ranges::copy(otherMentions(reading, finds), std::back_inserter(finds));
        }
        return mergedFinds(std::move(finds), kinds);
    });
}

} // namespace sfumato
