#include "shadergen/box_shadow.h"

#include "core/error.h"
#include "core/phrases.h"
#include "core/text.h"
#include "recipe/checks.h"
#include "recipe/values.h"
#include "shadergen/css_color.h"

#include <QRegularExpression>

#include <cmath>

namespace sfumato {
namespace {

/// CSS states a shadow's blur as twice its sigma.
constexpr double blurPerSigma = 2;

std::optional<double> pixelsIn(const QString& word)
{
    constexpr double usualRem = 16;
    static const QRegularExpression length(R"(^([-+]?\d*\.?\d+)(px|rem)?$)");
    const QRegularExpressionMatch match = length.match(word);
    if (!match.hasMatch())
        return {};
    return match.captured(1).toDouble() * (match.captured(2) == "rem" ? usualRem : 1);
}

/// Words, of which a function with its brackets is one, and commas.
QStringList wordsOf(const QString& text)
{
    static const QRegularExpression around(R"(^box-shadow ?:|(!important)? ?;?$)");
    static const QRegularExpression word(R"(\w+\([^()]*\)|,|[^\s,]+)");
    QStringList words;
    for (const QRegularExpressionMatch& match : word.globalMatch(text.simplified().toLower().remove(around)))
        words << match.captured();
    return words;
}

} // namespace

Arguments shadowFromCss(const QString& text)
{
    const auto refusal = [&](const QString& cause) {
        return UsageError(Text::tr("box-shadow %1 %2; write x, y, blur and spread in px or rem, a colour and perhaps "
                                   "inset, as in 0 4px 12px rgb(0 0 0 / 30%)")
                              .arg(quotedInput(text), cause));
    };
    std::vector<double> lengths;
    std::optional<QColor> color;
    bool inset = false;
    for (const QString& word : wordsOf(text)) {
        if (word == ",")
            throw refusal(Text::tr("lists several shadows, and a step casts one"));
        if (const std::optional<double> pixels = pixelsIn(word))
            lengths.push_back(*pixels);
        else if (word == "inset" && !inset)
            inset = true;
        else if (const std::optional<QColor> named = parseCssColor(word); named && !color)
            color = named;
        else
            throw refusal(Text::tr("cannot have %1").arg(quotedInput(word)));
    }
    if (lengths.size() < 2 || lengths.size() > 4)
        throw refusal(Text::tr("needs two to four lengths"));
    lengths.resize(4);

    const Filter& filter = dropShadowFilter();
    Arguments shadow(filter.parameters);
    const QColor ink = color.value_or(Qt::black);
    const std::pair<const char*, double> numbers[]{{"x", lengths[0]},
                                                   {"y", lengths[1]},
                                                   {"sigma", lengths[2] / blurPerSigma},
                                                   {"spread", lengths[3]},
                                                   {"strength", std::round(ink.alphaF() * 1000) / 1000.0}};
    for (const auto& [name, number] : numbers)
        shadow.set(name, parseValue(parameterNamed(filter.parameters, name, filter.name), formatValue(number)));
    shadow.set("color", QColor(ink.rgb()));
    shadow.set("inset", inset);
    shadow.set("grow", true);
    shadow.set("corners", QString("square"));
    return shadow;
}

QString cssOfShadow(const Arguments& shadow)
{
    const auto length = [](double pixels) { return pixels == 0 ? "0" : QString::number(pixels) + "px"; };
    QStringList words{length(shadow.number("x")), length(shadow.number("y")),
                      length(blurPerSigma * shadow.number("sigma"))};
    if (shadow.number("spread") != 0)
        words << length(shadow.number("spread"));
    if (shadow.toggle("inset"))
        words.prepend("inset");
    const QColor color = shadow.color("color");
    words << QString("rgb(%1 %2 %3 / %4)")
                 .arg(color.red())
                 .arg(color.green())
                 .arg(color.blue())
                 .arg(std::round(shadow.number("strength") * 1000) / 1000);
    return words.join(' ');
}

} // namespace sfumato
