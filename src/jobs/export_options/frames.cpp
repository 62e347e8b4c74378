#include "core/text.h"
#include "jobs/export_option.h"

namespace sfumato {
namespace {

std::optional<ParameterValue> forcedFrames(const ExportOptions& options)
{
    return options.format && !options.format->holdsFrames() ? std::optional(Automatic()) : std::nullopt;
}

} // namespace

ExportOption framesOption()
{
    return {
        .row = {.name = "frames",
                .label = Text::tr("All f&rames or pages"),
                .help = Text::tr("%1 can hold several").arg(formatsThat(&FileFormat::holdsFrames)),
                .kind = Parameter::Kind::Choice,
                .choices = {{"first"}, {"all"}}},
        .usage = Text::tr("Of an animation or a file of pages; by default all, if the format holds them"),
        .ticks = {QString("first"), Automatic()},
        .forced = forcedFrames,
    };
}

} // namespace sfumato
