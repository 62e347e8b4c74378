#include "ui/tools/option_row.h"

#include "ui/common/messages.h"

#include <QAbstractButton>
#include <QBoxLayout>
#include <QLabel>
#include <QSpinBox>

namespace sfumato {

QWidget* optionRow(const QList<QWidget*>& controls)
{
    auto* row = new QWidget;
    auto* layout = new QHBoxLayout(row);
    layout->setContentsMargins({});
    for (QWidget* control : controls) {
        if (!control->accessibleName().isEmpty() && !qobject_cast<QAbstractButton*>(control)) {
            QLabel* label = plainLabel(control->accessibleName());
            label->setBuddy(control);
            layout->addWidget(label);
        }
        layout->addWidget(control);
        layout->addSpacing(4);
    }
    return row;
}

QWidget* optionHint(const QString& text)
{
    QLabel* hint = hintLabel(text);
    hint->setWordWrap(false);
    hint->setMinimumWidth(1);
    hint->setToolTip(plainToolTip(text));
    return hint;
}

QSpinBox* numberOption(const QString& name, int minimum, int maximum, const QString& suffix)
{
    auto* box = new QSpinBox;
    box->setAccessibleName(name);
    box->setRange(minimum, maximum);
    box->setSuffix(suffix);
    box->setKeyboardTracking(false);
    return box;
}

} // namespace sfumato
