#include "core/text.h"
#include "jobs/export_option.h"

namespace sfumato {
namespace {

std::optional<ParameterValue> forcedProfile(const ExportOptions& options)
{
    return options.format && !options.format->holds.colorSpace ? std::optional<QString>("srgb") : std::nullopt;
}

} // namespace

ExportOption profileOption()
{
    return {
        .row = {.name = "profile",
                .label = Text::tr("Co&lour"),
                .help = Text::tr("sRGB suits programs that ignore colour profiles"),
                .kind = Parameter::Kind::Choice,
                .initial = QString("keep"),
                .choices = {{"keep", Text::tr("Keep the profile")}, {"srgb", Text::tr("Convert to sRGB")}}},
        .usage = Text::tr("Keep the source's colour profile (default), or convert"),
        .onRequest = [](const ParameterValue&, ImageRequest& request) { request.toSrgb = true; },
        .forced = forcedProfile,
    };
}

} // namespace sfumato
