#include "detect/text/secrets.h"
#include "core/phrases.h"
#include "core/text.h"
#include "detect/text/read_text.h"
#include "mask/finder.h"
#include "mask/likeness.h"
#include "mask/shape_type.h"

namespace sfumato {
namespace {

Parameter kindsRow()
{
    Parameter row{.name = "kinds",
                  .label = Text::tr("Kinds"),
                  .help = Text::tr("What to look for"),
                  .kind = Parameter::Kind::Choices};
    for (const SecretKind& kind : describedSecretKinds())
        row.choices.push_back({kind.name, kind.title});
    row.initial = namesOf(row.choices).join('+');
    return row;
}

std::vector<FindKind> kindsOfSecrets()
{
    std::vector<FindKind> kinds;
    for (const SecretKind& kind : describedSecretKinds())
        kinds.push_back({kind.name, kind.title, textDoubtfulBelow, "secret"});
    return kinds;
}

QList<Find> secretFinds(const Arguments& arguments, Survey& survey, const Progress& progress)
{
    const TextPage page = survey.seenBy(readText, progress);
    QList<Find> finds = asFinds(findSecrets(page, arguments.choices("kinds")));
    if (arguments.toggle("codes"))
        finds += shapeTypeNamed("codes").finder->find({}, survey, {progress.stop});
    return finds;
}

} // namespace

Finder secretsFinder()
{
    return {
        .name = "secrets",
        .title = Text::tr("Secrets"),
        .summary = Text::tr("Over e-mail and IP addresses, card, account and phone numbers, keys and tokens"),
        .activity = Text::tr("Finding secrets"),
        .kinds = kindsOfSecrets(),
        .parameters = {kindsRow(),
                       {.name = "codes",
                        .label = Text::tr("QR and bar codes"),
                        .help = Text::tr("Takes those for secrets too"),
                        .kind = Parameter::Kind::Toggle,
                        .initial = false}},
        .find = secretFinds,
    };
}

} // namespace sfumato
