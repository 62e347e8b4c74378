#include "recipe/backdrop.h"

#include "core/error.h"
#include "core/limits.h"
#include "core/phrases.h"
#include "core/text.h"
#include "filters/parameters/common_parameters.h"

namespace sfumato {
namespace {

/// Width over height; nothing for text that is no ratio.
std::optional<double> ratioIn(const QString& text)
{
    constexpr double widest = 100;
    const double ratio = text.section(':', 0, 0).toDouble() / text.section(':', 1).toDouble();
    return ratio >= 1 / widest && ratio <= widest ? std::optional(ratio) : std::nullopt;
}

Parameter shareParameter(const QString& name, const QString& label, const QString& help, Percent initial,
                         double maximum)
{
    Parameter length = lengthParameter(name, label, help, 0, maximum);
    length.initial = initial;
    return length;
}

template <bool isBlur>
Parameter forStyle(Parameter row)
{
    return shownIf([](const Arguments& backdrop) { return backdrop.choice("style") == (isBlur ? "blur" : "color"); },
                   std::move(row));
}

} // namespace

const ParameterTable& backdropParameters()
{
    static const ParameterTable table{
        choiceParameter(
            "style", Text::tr("Ground"), Text::tr("What lies around the picture"),
            {{"blur", Text::tr("Blurred picture")}, {"color", Text::tr("Colour")}, {"clear", Text::tr("Clear")}}),
        whole(shareParameter("margin", Text::tr("Padding"), Text::tr("The least room on every side"), Percent{8},
                             maxSide)),
        {"ratio", Text::tr("Ratio"), Text::tr("Width to height, as in 16:9"), Parameter::Kind::Text, QString()},
        shareParameter("corner", Text::tr("Corners"), Text::tr("The radius of the picture's corners"), Percent{1.5},
                       maxSide),
        shareParameter("shadow", Text::tr("Shadow"), Text::tr("The sigma of the picture's shadow"), Percent{2},
                       largestSigma),
        forStyle<true>(
            automatic(sigmaParameter(Text::tr("How far the ground is blurred. Auto follows the picture's size"), 0),
                      [](const Arguments&, QSize source) {
                          return std::min(std::ceil(std::max(source.width(), source.height()) / 25.0), largestSigma);
                      })),
        forStyle<false>(colorParameter("color", Text::tr("Colour"), Text::tr("The colour of the ground"),
                                       QColor(0x7c, 0x93, 0xc3))),
    };
    return table;
}

void checkBackdrop(const Arguments& backdrop)
{
    if (const QString ratio = backdrop.text("ratio"); !ratio.isEmpty() && !ratioIn(ratio))
        throw UsageError(
            Text::tr("ratio cannot be %1; it must be W:H, as in 16:9, from 1:100 to 100:1").arg(quotedInput(ratio)));
}

QSize backdropSize(const Arguments& backdrop, QSize picture)
{
    const QSize padded = picture + QSize(2, 2) * backdrop.integer("margin");
    const std::optional<double> ratio = ratioIn(backdrop.text("ratio"));
    return ratio ? padded.expandedTo({qRound(padded.height() * *ratio), qRound(padded.width() / *ratio)}) : padded;
}

const QList<QSize>& usualRatios()
{
    static const QList<QSize> ratios{{1, 1}, {5, 4}, {4, 3}, {3, 2}, {16, 9}, {4, 5}, {3, 4}, {2, 3}, {9, 16}};
    return ratios;
}

QSizeF intendedSize(QSize size)
{
    constexpr int leastSide = 100; // Below this, rounding could explain any ratio.
    for (const QSizeF ratio : usualRatios()) {
        const QSizeF exact =
            ratio * (1.0 * std::max(size.width(), size.height()) / std::max(ratio.width(), ratio.height()));
        if (std::min(size.width(), size.height()) >= leastSide &&
            std::abs(exact.width() - size.width()) + std::abs(exact.height() - size.height()) <= 0.5)
            return exact;
    }
    return size;
}

} // namespace sfumato
