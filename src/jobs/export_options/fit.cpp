#include "core/phrases.h"
#include "core/text.h"
#include "jobs/export_option.h"
#include <QRegularExpression>

namespace sfumato {
namespace {

/// Empty if the text is none.
QSize boundsIn(const QString& text)
{
    const QStringList sides = text.split(QRegularExpression("[xX×]"));
    const QSize bounds(sides.first().toInt(), sides.last().toInt());
    return sides.size() <= 2 && std::max(bounds.width(), bounds.height()) <= maxCoordinate ? bounds : QSize();
}

ParameterValue parseFit(const QString& text)
{
    if (boundsIn(text).isEmpty())
        throw UsageError(Text::tr("--fit takes N or WxH in whole pixels, from 1, not %1").arg(quotedInput(text)));
    return text;
}

} // namespace

ExportOption fitOption()
{
    return {
        .row = {.name = "fit", .kind = Parameter::Kind::Text},
        .usage = Text::tr("Shrink to fit, last of all"),
        .placeholder = "N or WxH",
        .parse = parseFit,
        .onRecipe = [](const ParameterValue& text,
                       Recipe& recipe) { recipe.framing.fit = boundsIn(std::get<QString>(text)); },
    };
}

} // namespace sfumato
