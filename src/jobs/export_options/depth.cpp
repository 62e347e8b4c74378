#include "core/text.h"
#include "jobs/export_option.h"

namespace sfumato {
namespace {

int bitsOf(const ParameterValue& depth)
{
    return std::get<QString>(depth).toInt();
}

void halveFloats(const ParameterValue& depth, Encoding& encoding)
{
    encoding.halvesFloats = encoding.format->holds.onlyFloats && bitsOf(depth) == 16;
}

std::optional<ParameterValue> forcedDepth(const ExportOptions& options)
{
    if (!options.format)
        return Automatic();
    const QList<int>& depths = options.format->holds.depths;
    return depths.size() == 1 ? std::optional(QString::number(depths.first())) : std::nullopt;
}

} // namespace

ExportOption depthOption()
{
    return {
        .row =
            {.name = "depth",
             .label = Text::tr("&Depth"),
             .help = Text::tr("16 bits keep gradients smooth through further editing, and 32 keep light above white"),
             .kind = Parameter::Kind::Choice,
             .choices = {{"8", Text::tr("8 bits")}, {"16", Text::tr("16 bits")}, {"32", Text::tr("32 bits, float")}}},
        .usage = Text::tr("Bits a channel, 32 for floats; otherwise as the source, where the format allows"),
        .onRequest = [](const ParameterValue& depth, ImageRequest& request) { request.depth = bitsOf(depth); },
        .onEncoding = halveFloats,
        .automaticLabel = Text::tr("As the source"),
        .forced = forcedDepth,
        .suits = [](const ParameterValue& depth, const FileFormat& format) { return format.holdsDepth(bitsOf(depth)); },
    };
}

} // namespace sfumato
