#include "core/phrases.h"
#include "core/text.h"
#include "jobs/export_option.h"
#include <QRegularExpression>

namespace sfumato {
namespace {

ParameterValue parseMaxSize(const QString& text)
{
    static const QRegularExpression form(R"(^(\d{1,12}(?:\.\d+)?) ?([kmg]?)b?$)");
    const QRegularExpressionMatch match = form.match(text.trimmed().toLower());
    const double bytes =
        match.captured(1).toDouble() * std::pow(1000, QStringList{"", "k", "m", "g"}.indexOf(match.captured(2)));
    if (bytes < 1)
        throw UsageError(
            Text::tr("--max-size takes a number of bytes, such as 500k or 2M, not %1").arg(quotedInput(text)));
    return std::floor(std::min(bytes + 1e-6, 1e11));
}

} // namespace

ExportOption maxSizeOption()
{
    return {
        .row = {.name = "max-size", .kind = Parameter::Kind::Integer, .minimum = 1, .maximum = 1e11},
        .usage = Text::tr("Such as 500k or 2M: the best quality that fits"),
        .placeholder = "BYTES",
        .parse = parseMaxSize,
    };
}

} // namespace sfumato
