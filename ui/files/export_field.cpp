#include "ui/files/export_field.h"
#include <QCheckBox>
#include <QColorDialog>
#include <QComboBox>
#include <QHBoxLayout>
#include <QPainter>
#include <QRegularExpression>
#include <QSlider>
#include <QSpinBox>
#include <QStandardItemModel>
#include <QToolButton>

namespace sfumato {
namespace {

class ExportTick : public ExportField {
public:
    explicit ExportTick(const ExportOption& option)
        : ExportField(option), m_box(addEditor(new QCheckBox(option.row.label)))
    {
        connect(m_box, &QCheckBox::toggled, this, &ExportField::edited);
    }

    [[nodiscard]] QString label() const override { return {}; }
    [[nodiscard]] ParameterValue value() const override { return option().ticks.at(m_box->isChecked() ? 1 : 0); }

protected:
    void display(const ParameterValue& value) override { m_box->setChecked(value == option().ticks.last()); }

    QCheckBox* m_box;
};

class ExportColor : public ExportTick {
public:
    explicit ExportColor(const ExportOption& option) : ExportTick(option)
    {
        addToRow(m_swatch);
        layout()->setAlignment(Qt::AlignLeft);
        m_swatch->setToolTip(ExportField::tr("Choose the colour"));
        m_swatch->setAccessibleName(m_swatch->toolTip());
        connect(m_swatch, &QToolButton::clicked, this, [this] {
            auto* dialog = new QColorDialog(m_color, m_swatch);
            dialog->setAttribute(Qt::WA_DeleteOnClose);
            connect(dialog, &QColorDialog::colorSelected, this, [this](const QColor& color) {
                setValue(color);
                emit edited();
            });
            dialog->open();
        });
    }

    [[nodiscard]] ParameterValue value() const override { return m_box->isChecked() ? m_color : ParameterValue(); }

private:
    void display(const ParameterValue& value) override
    {
        const auto* color = std::get_if<QColor>(&value);
        m_box->setChecked(color != nullptr);
        m_color = color ? *color : m_color;
        QPixmap swatch(m_swatch->iconSize());
        swatch.fill(m_color);
        QPainter painter(&swatch);
        painter.setPen(Qt::gray);
        painter.drawRect(swatch.rect().adjusted(0, 0, -1, -1));
        painter.end();
        m_swatch->setIcon(swatch);
    }

    /// That there is a colour can be forced, but never which.
    void setForced(bool isForced) override { m_box->setEnabled(!isForced); }

    QToolButton* m_swatch = new QToolButton;
    QColor m_color = Qt::white;
};

class ExportChoice : public ExportField {
public:
    explicit ExportChoice(const ExportOption& option) : ExportField(option), m_box(addEditor(new QComboBox))
    {
        if (!option.automaticLabel.isEmpty())
            add(option.automaticLabel, Automatic());
        for (const Choice& choice : option.row.choices)
            add(choice.label, choice.name);
        connect(m_box, &QComboBox::currentIndexChanged, this, &ExportField::edited);
    }

    [[nodiscard]] ParameterValue value() const override { return m_values.at(m_box->currentIndex()); }

private:
    void add(const QString& text, const ParameterValue& value)
    {
        m_values << value;
        m_box->addItem(text);
    }

    void display(const ParameterValue& value) override { m_box->setCurrentIndex(int(m_values.indexOf(value))); }

    void offerWhatSuits(const FileFormat& format) override
    {
        for (int index = 1; index < m_values.size() && option().suits; ++index) {
            const bool suits = option().suits(m_values[index], format);
            qobject_cast<QStandardItemModel*>(m_box->model())->item(index)->setEnabled(suits);
            if (!suits && m_box->currentIndex() == index)
                setValue(m_values.first());
        }
    }

    QComboBox* m_box;
    QList<ParameterValue> m_values;
};

class ExportNumber : public ExportField {
public:
    explicit ExportNumber(const ExportOption& option) : ExportField(option)
    {
        auto* slider = new QSlider(Qt::Horizontal);
        addToRow(slider);
        addEditor(m_box);
        slider->setRange(int(option.row.minimum), int(option.row.maximum));
        m_box->setRange(slider->minimum(), slider->maximum());
        connect(slider, &QSlider::valueChanged, m_box, &QSpinBox::setValue);
        connect(m_box, &QSpinBox::valueChanged, slider, &QSlider::setValue);
        connect(m_box, &QSpinBox::valueChanged, this, &ExportField::edited);
    }

    [[nodiscard]] ParameterValue value() const override { return double(m_box->value()); }

private:
    void display(const ParameterValue& value) override
    {
        if (const auto* number = std::get_if<double>(&value))
            m_box->setValue(int(*number));
    }

    QSpinBox* m_box = new QSpinBox;
};

} // namespace

ExportField* ExportField::create(const ExportOption& option)
{
    if (option.row.kind == Parameter::Kind::Color)
        return new ExportColor(option);
    if (!option.ticks.isEmpty())
        return new ExportTick(option);
    if (option.row.kind == Parameter::Kind::Choice)
        return new ExportChoice(option);
    return new ExportNumber(option);
}

ExportField::ExportField(const ExportOption& option) : m_option(option)
{
    (new QHBoxLayout(this))->setContentsMargins({});
}

void ExportField::addToRow(QWidget* widget)
{
    static const QRegularExpression mnemonic(R"(\(&.\)|&)");
    widget->setToolTip(m_option.row.help);
    widget->setAccessibleName(QString(m_option.row.label).remove(mnemonic));
    layout()->addWidget(widget);
}

void ExportField::setValue(const ParameterValue& value)
{
    const QSignalBlocker quiet(this);
    display(value);
}

void ExportField::follow(const ExportOptions& options)
{
    const std::optional<ParameterValue> forced = m_option.forced ? m_option.forced(options) : std::nullopt;
    if (forced && !m_ownChoice)
        m_ownChoice = value();
    if (forced || m_ownChoice)
        setValue(forced ? *forced : *std::exchange(m_ownChoice, {}));
    setForced(forced.has_value());
    if (options.format)
        offerWhatSuits(*options.format);
}

} // namespace sfumato
