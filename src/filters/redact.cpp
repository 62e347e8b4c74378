#include "core/text.h"
#include "filters/catalogue.h"

namespace sfumato {

Filter redactFilter()
{
    return {
        .name = "redact",
        .title = Text::tr("Redact"),
        .summary = Text::tr("Replaces what is under the mask, so that it cannot be recovered"),
        .parameters =
            {
                {.name = "style",
                 .label = Text::tr("Style"),
                 .help = Text::tr("How the cover looks. No style uses anything from under the mask"),
                 .kind = Parameter::Kind::Choice,
                 .initial = QString("frost"),
                 .choices = {{"frost", Text::tr("Frost")},
                             {"mosaic", Text::tr("Mosaic")},
                             {"solid", Text::tr("Solid")}}},
                {.name = "color",
                 .label = Text::tr("Colour"),
                 .help = Text::tr("The colour of the solid style"),
                 .kind = Parameter::Kind::Color,
                 .initial = QColor(Qt::black)},
            },
        .redacts = true,
    };
}

} // namespace sfumato
