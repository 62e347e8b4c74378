#include "editor/effects/blur_kinds.h"

#include "filters/parts/mask_modes.h"

namespace sfumato {
namespace {

const Parameter* rowNamed(const Filter& filter, const QString& name)
{
    const auto found = std::ranges::find(filter.parameters, name, &Parameter::name);
    return found == filter.parameters.end() ? nullptr : &*found;
}

bool allows(const Parameter& row, const ParameterValue& value)
{
    const auto* name = std::get_if<QString>(&value);
    return !name || std::ranges::count(row.choices, *name, &Choice::name) > 0;
}

} // namespace

QList<const Filter*> blurKinds()
{
    QList<const Filter*> kinds;
    for (const Filter& filter : allFilters()) {
        if (!filter.blurSize.parameter.isEmpty())
            kinds << &filter;
    }
    return kinds;
}

Step asKind(Step step, const Filter& kind, QSize source)
{
    const Filter& former = *std::exchange(step.filter, &kind);
    if (&former == &kind)
        return step;
    const Arguments before = std::exchange(step.arguments, Arguments(kind.parameters));
    // Distances are the nearest thing to a depth that a kind without them has.
    if (focusOf(before))
        step.arguments = withMaskMode(step.arguments, MaskMode::Depth);
    for (const Parameter& row : kind.parameters) {
        const Parameter* twin = rowNamed(former, row.name);
        const bool meansTheSame = twin && (twin->help == row.help || row.section == Parameter::Section::Masked);
        if (meansTheSame && allows(row, before.value(row.name)))
            step.arguments.set(row.name, before.value(row.name));
    }
    const double sigma = before.number(former.blurSize.parameter) / former.blurSize.perSigma(source);
    const Parameter& size = *rowNamed(kind, kind.blurSize.parameter);
    step.arguments.set(size.name, std::min(std::round(sigma * kind.blurSize.perSigma(source) * 10) / 10, size.maximum));
    return step;
}

Arguments withValuesOf(Arguments arguments, const FilterLook& look)
{
    for (const auto& [name, value] : look.values)
        arguments.set(name, value);
    return arguments;
}

QImage lookPicture(Engine& engine, const Filter& filter, const FilterLook& look, const Progress& progress)
{
    constexpr int side = 61;
    QImage light(side, side, QImage::Format_RGB32);
    light.fill(Qt::black);
    light.setPixelColor(side / 2, side / 2, Qt::white);
    Step step = Step::of(filter);
    step.arguments = withValuesOf(step.arguments, look);
    step.arguments.set(filter.blurSize.parameter, side / 3.0);
    const Image spread =
        engine.render(ImageRequest{Picture::finished(Image::fromQImage(light)), {{step}}, 16}, progress);

    int brightest = 1;
    for (int pixel = 0; pixel < side * side; ++pixel)
        brightest = std::max(brightest, spread.sample(pixel % side, pixel / side, 0));
    for (int pixel = 0; pixel < side * side; ++pixel) {
        const double share = 1.0 * spread.sample(pixel % side, pixel / side, 0) / brightest;
        light.setPixelColor(pixel % side, pixel / side,
                            QColor(qRound(24 + 231 * share), qRound(24 + 196 * share), qRound(28 + 122 * share)));
    }
    return light;
}

} // namespace sfumato
