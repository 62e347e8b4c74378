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
        if (qobject_cast<QAbstractButton*>(control)) {
            control->setFocusPolicy(Qt::TabFocus); // A click leaves the tool its keys.
        } else if (!control->accessibleName().isEmpty()) {
            QLabel* label = plainLabel(control->accessibleName());
            label->setBuddy(control);
            layout->addWidget(label);
        }
        layout->addWidget(control);
        layout->addSpacing(4);
    }
    return row;
}

QLabel* optionHint(const QString& text)
{
    QLabel* hint = hintLabel();
    hint->setFixedHeight(2 * hint->fontMetrics().lineSpacing() + 2);
    setOptionHint(*hint, text);
    return hint;
}

void setOptionHint(QLabel& hint, const QString& text)
{
    const QFontMetrics metrics = hint.fontMetrics();
    int width = metrics.horizontalAdvance(text) / 2;
    while (metrics.boundingRect(0, 0, width, 0, Qt::TextWordWrap, text).height() > hint.maximumHeight())
        width += metrics.height();
    hint.setText(text);
    hint.setMinimumWidth(width);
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
