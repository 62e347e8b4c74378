#pragma once

#include <QColor>
#include <QList>
#include <QMap>
#include <QPointF>
#include <QSize>
#include <QStringList>

#include <optional>
#include <variant>
#include <vector>

namespace sfumato {

/// Written `auto`: the value follows from other parameters.
struct Automatic {
    bool operator==(const Automatic&) const = default;
};

/// A length that follows the size of the source. Arguments keep it beside the pixels that it comes to.
struct Percent {
    double value;
    bool operator==(const Percent&) const = default;
};

/// Two or more control points. Those of a curve lie in the unit square, by strictly rising x; those of a path are
/// positions in the source.
using CurvePoints = QList<QPointF>;
constexpr int mostCurvePoints = 256;

/// A QString holds text or the names of choices; a QColor is opaque sRGB.
using ParameterValue = std::variant<Automatic, double, bool, QString, QColor, CurvePoints, Percent>;

class Arguments;

struct Choice {
    QString name;
    QString label;
};

/// One row of a parameter table. Panels, command-line help, validation and JSON are all generated from these.
struct Parameter {
    /// `Choices` is one or more of the choices, joined by "+". `Text` is taken as it is typed.
    enum class Kind { Number, Integer, Toggle, Choice, Choices, Text, Color, Curve, Path };
    enum class Slider { Linear, Logarithmic };
    /// Where a panel shows it. `Masked` ones matter only to a step that has a mask.
    enum class Section { Main, Masked, Advanced };

    /// What a percentage is taken of, for lengths and positions: the source's width, height or shorter side.
    enum class Measure { None, Across, Down, Shorter };

    QString name; ///< Public and permanent.
    QString label;
    QString help;
    Kind kind = Kind::Number;
    ParameterValue initial;
    double minimum = 0;
    double maximum = 1;
    QString unit;
    Slider slider = Slider::Linear;
    std::vector<Choice> choices;
    /// Set for numbers that accept `auto`; gives the number that it then stands for in a source of that size.
    double (*automatic)(const Arguments&, QSize source) = nullptr;
    Section section = Section::Main;
    bool offersReset = true;    ///< False where `initial` means nothing to the user, as for the place of a drawn shape.
    std::optional<int> channel; ///< Of a curve that bends only red (0), green or blue.
    bool autoIsMeasured = false; ///< `auto` is known only while rendering, so no number can be shown for it.
    /// Set for rows that panels show only with certain values of the others.
    bool (*matters)(const Arguments&) = nullptr;
    Measure measure = Measure::None;
};

using ParameterTable = std::vector<Parameter>;

/// A value for every parameter of one table. The getters expect a name of that table and of their kind.
class Arguments {
public:
    Arguments() = default;
    /// Every parameter at its initial value.
    explicit Arguments(const ParameterTable& table)
    {
        for (const Parameter& parameter : table)
            set(parameter.name, parameter.initial);
    }

    [[nodiscard]] ParameterValue value(const QString& name) const { return m_values.value(name); }
    /// Trusts the value; text and files are checked where they are read.
    void set(const QString& name, const ParameterValue& value);
    /// As value(), except that a percentage is given as one.
    [[nodiscard]] ParameterValue stored(const QString& name) const;
    [[nodiscard]] bool hasPercentages() const { return !m_percentages.isEmpty(); }
    /// With its percentages worked out for a source of that size, each kept within its range.
    [[nodiscard]] Arguments fittedTo(const ParameterTable& table, QSize source) const;
    /// The number, with `auto` worked out.
    [[nodiscard]] double resolved(const Parameter& number, QSize source) const;

    [[nodiscard]] double number(const QString& name) const { return std::get<double>(value(name)); }
    [[nodiscard]] int integer(const QString& name) const { return static_cast<int>(number(name)); }
    [[nodiscard]] bool isAutomatic(const QString& name) const { return value(name) == ParameterValue(Automatic()); }
    [[nodiscard]] bool toggle(const QString& name) const { return std::get<bool>(value(name)); }
    [[nodiscard]] QString choice(const QString& name) const { return std::get<QString>(value(name)); }
    [[nodiscard]] QStringList choices(const QString& name) const { return text(name).split('+'); }
    [[nodiscard]] QString text(const QString& name) const { return std::get<QString>(value(name)); }
    [[nodiscard]] QColor color(const QString& name) const { return std::get<QColor>(value(name)); }
    [[nodiscard]] CurvePoints curve(const QString& name) const { return std::get<CurvePoints>(value(name)); }

    /// Follows every value, of whatever kind.
    [[nodiscard]] quint64 key() const;
    bool operator==(const Arguments&) const = default;

private:
    QMap<QString, ParameterValue> m_values;
    QMap<QString, double> m_percentages;
};

} // namespace sfumato
