#include "core/phrases.h"
#include "core/text.h"
#include "detect/faces/avatars.h"
#include "detect/faces/faces.h"
#include "detect/text/read_text.h"
#include "detect/text/secrets.h"
#include "mask/finder.h"
#include "mask/likeness.h"
#include "mask/shape_geometry.h"
#include "mask/shape_type.h"

namespace sfumato {
namespace {

std::vector<SecretKind> writtenKinds()
{
    std::vector<SecretKind> kinds = describedSecretKinds();
    std::ranges::move(describedPersonalKinds(), std::back_inserter(kinds));
    return kinds;
}

Parameter personalKindsRow()
{
    Parameter row{.name = "kinds",
                  .label = Text::tr("Kinds"),
                  .help = Text::tr("What to look for"),
                  .kind = Parameter::Kind::Choices};
    for (const SecretKind& kind : writtenKinds())
        row.choices.push_back({kind.name, kind.title});
    row.choices.push_back({"face", Text::tr("Faces and avatars")});
    row.choices.push_back({"code", Text::tr("QR and bar codes")});
    row.initial = namesOf(row.choices).join('+');
    return row;
}

/// Those that no other finder names.
std::vector<FindKind> kindsOfDetails()
{
    std::vector<FindKind> kinds;
    for (const SecretKind& kind : describedPersonalKinds())
        kinds.push_back({kind.name, kind.title, textDoubtfulBelow});
    kinds.push_back({"avatar", Text::tr("Avatar %1"), textDoubtfulBelow});
    return kinds;
}

QList<Find> findsOfRule(const QString& name, Survey& survey, const Progress& progress)
{
    const Shape rule = Shape::of(name);
    return rule.type->finder->find(rule.arguments, survey, progress);
}

/// A face in an avatar is covered with it, since a head's ellipse would reach over the text beside.
QList<Find> portraitFinds(const std::vector<QRect>& avatars, const QList<Find>& written, Survey& survey,
                          const Progress& progress)
{
    QList<Find> finds = findsOfRule("faces", survey, progress);
    for (const QRect& avatar : avatars) {
        const QRectF around = avatar + QMargins(1, 0, 1, 0) * avatar.width();
        const bool isNamed =
            std::ranges::any_of(written, [&](const Find& find) { return find.box.intersects(around); });
        const QRectF tile = QRectF(avatar) + QMarginsF(1, 1, 1, 1) * avatar.width() / 8;
        const bool showsFace =
            finds.removeIf([&](const Find& find) { return find.kind == u"face" && tile.contains(find.box); }) > 0;
        finds.append({"avatar", avatar, isNamed || showsFace ? reading::likely : reading::doubtful});
    }
    return finds;
}

/// An avatar's strokes spoil the reading of the name beside it. Only what is covered anyway may be left unread.
TextPage readAroundAvatars(const Image& picture, const Progress& progress)
{
    return readText(withoutAvatars(picture, findAvatars(picture, {progress.stop})), progress);
}

QList<Find> personalFinds(const Arguments& arguments, Survey& survey, const Progress& progress)
{
    const QStringList kinds = arguments.choices("kinds");
    const std::vector<QRect> avatars = survey.seenBy(findAvatars, {progress.stop});
    const TextPage page =
        survey.seenBy(kinds.contains("face") && !avatars.empty() ? readAroundAvatars : readText, progress.part(0, 0.7));
    QList<Find> finds = asFinds(findPersonalDetails(page, kinds, avatars));
    if (kinds.contains("face"))
        finds += portraitFinds(avatars, finds, survey, progress.part(0.7, 1));
    if (kinds.contains("code"))
        finds += findsOfRule("codes", survey, {progress.stop});
    return finds;
}

Shape coverOfDetail(const Arguments& /*arguments*/, const Find& find)
{
    if (find.kind != u"face")
        return withBox(Shape::of("rect"), {find.box, find.tilt});
    const Shape faces = Shape::of("faces");
    return faces.type->finder->cover(faces.arguments, find);
}

} // namespace

Finder personalFinder()
{
    return {
        .name = "personal",
        .title = Text::tr("Personal Details"),
        .summary = Text::tr("Over all that tells who someone is, or lets one act as them"),
        .activity = Text::tr("Finding personal details"),
        .kinds = kindsOfDetails(),
        .parameters = {personalKindsRow()},
        .find = personalFinds,
        .cover = coverOfDetail,
    };
}

} // namespace sfumato
