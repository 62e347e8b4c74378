#pragma once

#include "filters/parameters/parameter.h"

namespace sfumato {

constexpr double largestSigma = 2000;
/// In pixels from the origin, along either axis.
constexpr double farthestPosition = 100'000;

/// A length in pixels from 0, on a slider that suits both small and large values.
Parameter lengthParameter(const QString& name, const QString& label, const QString& help, double initial,
                          double maximum);

/// `sigma`, with the range that all Gaussian filters share.
Parameter sigmaParameter(const QString& help, double initial);

Parameter numberParameter(const QString& name, const QString& label, const QString& help, double initial,
                          double minimum, double maximum, const QString& unit = {});

/// From -360 to 360 degrees, and 0 at first.
Parameter angleParameter(const QString& name, const QString& label, const QString& help);

/// The first choice is the initial one.
Parameter choiceParameter(const QString& name, const QString& label, const QString& help, std::vector<Choice> choices);

Parameter colorParameter(const QString& name, const QString& label, const QString& help, const QColor& initial);

Parameter whole(Parameter number);
Parameter measured(Parameter::Measure measure, Parameter length);
Parameter advanced(Parameter parameter);
/// Starts as `auto`, which stands for what `value` gives.
Parameter automatic(Parameter number, double (*value)(const Arguments&, QSize source));
Parameter shownIf(bool (*matters)(const Arguments&), Parameter parameter);

} // namespace sfumato
