#include "core/text.h"
#include "jobs/export_option.h"

namespace sfumato {
namespace {

std::optional<ParameterValue> forcedBackground(const ExportOptions& options)
{
    if (!options.format || options.format->holds.alpha)
        return {};
    return options.isGiven("background") ? options.values.color("background") : QColor(Qt::white);
}

} // namespace

ExportOption backgroundOption()
{
    return {
        .row = {.name = "background",
                .label = Text::tr("F&ill transparency with"),
                .help = Text::tr("JPEG cannot hold transparency, so there it is always filled"),
                .kind = Parameter::Kind::Color},
        .usage = Text::tr("Flatten transparency onto this colour"),
        .placeholder = "#rrggbb",
        .onRequest = [](const ParameterValue& color,
                        ImageRequest& request) { request.background = std::get<QColor>(color); },
        .forced = forcedBackground,
    };
}

} // namespace sfumato
