#include "ui/tools/framing/resize_dialog.h"

#include "core/limits.h"
#include "editor/failure.h"
#include "recipe/backdrop.h"
#include "ui/common/messages.h"
#include "ui/tools/option_row.h"

#include <QCheckBox>
#include <QDialogButtonBox>
#include <QFormLayout>
#include <QLabel>
#include <QPushButton>
#include <QSpinBox>

namespace sfumato {

ResizeDialog::ResizeDialog(QSize natural, QSize current, QWidget* parent)
    : QDialog(parent), m_natural(natural), m_width(numberOption(tr("Width"), 1, 100 * maxSide, tr(" px"))),
      m_height(numberOption(tr("Height"), 1, 100 * maxSide, tr(" px"))), m_percent(new QDoubleSpinBox),
      m_keepRatio(new QCheckBox(tr("&Keep proportions"))), m_note(hintLabel())
{
    setWindowTitle(tr("Resize"));
    m_width->setValue(current.width());
    m_height->setValue(current.height());
    m_percent->setRange(0.1, 10'000);
    m_percent->setDecimals(1);
    m_percent->setSuffix(tr("%"));
    const QSize proportional = natural.scaled(current, Qt::KeepAspectRatio);
    m_keepRatio->setChecked(current.width() - proportional.width() + current.height() - proportional.height() <= 2);

    auto* buttons = new QDialogButtonBox(QDialogButtonBox::Ok | QDialogButtonBox::Cancel | QDialogButtonBox::Reset);
    m_accept = buttons->button(QDialogButtonBox::Ok);
    auto* form = new QFormLayout(this);
    form->addRow(tr("&Width"), m_width);
    form->addRow(tr("&Height"), m_height);
    form->addRow(tr("&Scale"), m_percent);
    form->addRow({}, m_keepRatio);
    form->addRow(m_note);
    form->addRow(buttons);
    form->setSizeConstraint(QLayout::SetFixedSize);

    for (QSpinBox* field : {m_width, m_height}) {
        field->setKeyboardTracking(true);
        connect(field, &QSpinBox::valueChanged, this, [this, field] { follow(field); });
    }
    connect(m_percent, &QDoubleSpinBox::valueChanged, this, [this] { follow(m_percent); });
    connect(m_keepRatio, &QCheckBox::toggled, this, [this] { follow(m_width); });
    connect(buttons->button(QDialogButtonBox::Reset), &QPushButton::clicked, this, [this] {
        m_keepRatio->setChecked(true);
        m_percent->setValue(100);
        follow(m_percent);
    });
    connect(buttons, &QDialogButtonBox::accepted, this, &QDialog::accept);
    connect(buttons, &QDialogButtonBox::rejected, this, &QDialog::reject);
    follow(nullptr);
    m_width->setFocus();
    m_width->selectAll();
}

QSize ResizeDialog::chosenSize() const
{
    return {m_width->value(), m_height->value()};
}

void ResizeDialog::follow(const QWidget* edited)
{
    const QSizeF natural = intendedSize(m_natural);
    const double scale = edited == m_percent  ? m_percent->value() / 100
                         : edited == m_height ? double(m_height->value()) / natural.height()
                                              : double(m_width->value()) / natural.width();
    const std::array quiet{QSignalBlocker(m_width), QSignalBlocker(m_height), QSignalBlocker(m_percent)};
    const bool scalesBoth = edited == m_percent || (edited && m_keepRatio->isChecked());
    if (scalesBoth && edited != m_width)
        m_width->setValue(qRound(std::min(natural.width() * scale, 1.0 * m_width->maximum())));
    if (scalesBoth && edited != m_height)
        m_height->setValue(qRound(std::min(natural.height() * scale, 1.0 * m_height->maximum())));
    if (edited != m_percent)
        m_percent->setValue(100 * scale);

    const std::optional<QString> failure = failureOf([this] { checkPictureSize(m_width->value(), m_height->value()); });
    m_accept->setEnabled(!failure);
    m_note->setText(failure ? tr("Too large: %1.").arg(*failure)
                            : tr("At 100%: %1 × %2 px").arg(m_natural.width()).arg(m_natural.height()));
}

} // namespace sfumato
