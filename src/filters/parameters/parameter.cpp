#include "filters/parameters/parameter.h"

#include "core/hash.h"

#include <array>
#include <cmath>

namespace sfumato {
namespace {

struct ValueKey {
    quint64 operator()(Automatic) const { return 0; }
    quint64 operator()(Percent percent) const { return hashOf(percent.value); }
    quint64 operator()(const QString& text) const { return hashOf(text.toUtf8()); }
    quint64 operator()(const QColor& color) const { return color.rgba(); }
    quint64 operator()(const auto& plain) const { return hashOf(plain); }
};

} // namespace

void Arguments::set(const QString& name, const ParameterValue& value)
{
    if (const auto* percent = std::get_if<Percent>(&value)) {
        m_percentages.insert(name, percent->value);
        m_values.insert(name, percent->value);
    } else {
        m_percentages.remove(name);
        m_values.insert(name, value);
    }
}

ParameterValue Arguments::stored(const QString& name) const
{
    return m_percentages.contains(name) ? Percent{m_percentages[name]} : value(name);
}

Arguments Arguments::fittedTo(const ParameterTable& table, QSize source) const
{
    const std::array wholes{0, source.width(), source.height(), std::min(source.width(), source.height())};
    Arguments fitted = *this;
    for (const Parameter& row : table) {
        if (!m_percentages.contains(row.name))
            continue;
        // To a thousandth, or 10% of 70 would reach into an eighth pixel.
        const double places = row.kind == Parameter::Kind::Integer ? 1 : 1000;
        const double pixels = m_percentages[row.name] / 100 * wholes.at(static_cast<std::size_t>(row.measure));
        fitted.m_values[row.name] = std::clamp(std::round(pixels * places) / places, row.minimum, row.maximum) + 0.0;
    }
    return fitted;
}

double Arguments::resolved(const Parameter& number, QSize source) const
{
    return isAutomatic(number.name) ? number.automatic(*this, source) : this->number(number.name);
}

quint64 Arguments::key() const
{
    Hasher hasher;
    for (const ParameterValue& each : m_values)
        hasher.add(each.index()).add(std::visit(ValueKey(), each));
    return hasher.result();
}

} // namespace sfumato
