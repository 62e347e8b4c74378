#include "core/text.h"
#include "jobs/export_option.h"

namespace sfumato {

ExportOption ditherOption()
{
    return {
        .row = {.name = "dither",
                .label = Text::tr("Dit&her, to hide banding in gradients"),
                .help = Text::tr("Adds noise too fine to see, and makes the file larger"),
                .kind = Parameter::Kind::Toggle,
                .initial = false},
        .usage = Text::tr("Hide banding in smooth gradients"),
        .onRequest = [](const ParameterValue&, ImageRequest& request) { request.dither = true; },
        .ticks = {false, true},
        .memory = ExportOption::Memory::Always,
    };
}

} // namespace sfumato
