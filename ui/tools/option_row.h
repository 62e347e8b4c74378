#pragma once

#include <QList>
#include <QString>

class QSpinBox;
class QWidget;

namespace sfumato {

/// Lays out a tool's controls for the tool bar. Those with an accessible name get it as a label, buttons excepted.
QWidget* optionRow(const QList<QWidget*>& controls);

/// A line of advice that is cut off, rather than make room for itself, in a narrow window.
QWidget* optionHint(const QString& text);

/// Reports a typed number once it is complete.
QSpinBox* numberOption(const QString& name, int minimum, int maximum, const QString& suffix = {});

} // namespace sfumato
