#include "core/phrases.h"
#include "core/text.h"
#include "jobs/export_option.h"

namespace sfumato {
namespace {

ParameterValue parseMetadata(const QString& text)
{
    QStringList names = text.toLower().remove(' ').split(',');
    names.sort();
    if (!QStringList{"safe", "credits", "location", "none", "credits,location"}.contains(names.join(',')))
        throw UsageError(
            Text::tr("--metadata takes safe, credits, location or none, or credits,location for both, not %1")
                .arg(quotedInput(text)));
    return names.join(',');
}

std::optional<ParameterValue> forcedMetadata(const ExportOptions& options)
{
    return options.format && !options.format->holds.colorSpace ? std::optional<QString>("none") : std::nullopt;
}

} // namespace

ExportOption metadataOption()
{
    return {
        // The choices are in the order of MetadataPolicy.
        .row = {.name = "metadata",
                .label = Text::tr("&Metadata"),
                .help = Text::tr("Previews and serial numbers are never exported"),
                .kind = Parameter::Kind::Choice,
                .initial = QString("safe"),
                .choices = {{"safe", Text::tr("Date, camera and copyright")},
                            {"location", Text::tr("Date, camera, copyright and location")},
                            {"none", Text::tr("None")},
                            {"credits", Text::tr("Date, camera and credits")},
                            {"credits,location", Text::tr("Date, camera, credits and location")}}},
        .usage =
            Text::tr("safe (default) keeps date, camera, exposure, copyright and resolution; credits adds creator, "
                     "caption and lens; location adds GPS"),
        .placeholder = "safe|credits|location|none",
        .parse = parseMetadata,
        .forced = forcedMetadata,
    };
}

} // namespace sfumato
