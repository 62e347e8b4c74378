#include "ui/forms/parameter_field.h"

#include "core/phrases.h"
#include "core/text.h"
#include "ui/common/icons.h"
#include "ui/common/messages.h"
#include "ui/forms/field_keys.h"
#include "ui/forms/number_field.h"
#include "ui/forms/wheel_guard.h"

#include <QBoxLayout>
#include <QCheckBox>
#include <QColorDialog>
#include <QComboBox>
#include <QLabel>
#include <QMenu>
#include <QPushButton>
#include <QToolButton>

namespace sfumato {
namespace {

class ToggleField : public ParameterField {
public:
    explicit ToggleField(const Parameter& toggle) : ParameterField(toggle), m_box(new QCheckBox)
    {
        addEditor(m_box);
        connect(m_box, &QCheckBox::clicked, this, [this](bool on) { emit edited(on, Gesture::None); });
    }

private:
    void display(const Arguments& arguments) override { m_box->setChecked(arguments.toggle(parameter().name)); }

    QCheckBox* m_box;
};

class ChoiceField : public ParameterField {
public:
    explicit ChoiceField(const Parameter& choices) : ParameterField(choices), m_box(new QComboBox)
    {
        for (const Choice& choice : choices.choices)
            m_box->addItem(choice.label, choice.name);
        m_box->setMinimumWidth(120);
        ignoreWheelUnlessFocused(*m_box);
        addEditor(m_box);
        connect(m_box, &QComboBox::currentIndexChanged, this,
                [this] { emit edited(m_box->currentData().toString(), Gesture::None); });
    }

private:
    void display(const Arguments& arguments) override
    {
        m_box->setCurrentIndex(m_box->findData(arguments.choice(parameter().name)));
    }

    QComboBox* m_box;
};

class ChoicesField : public ParameterField {
public:
    explicit ChoicesField(const Parameter& choices) : ParameterField(choices), m_button(new QPushButton)
    {
        m_button->setMinimumWidth(120);
        m_button->setMenu(new QMenu(m_button));
        for (const Choice& choice : choices.choices) {
            QAction* action = m_button->menu()->addAction(choice.label);
            action->setData(choice.name);
            action->setCheckable(true);
        }
        addEditor(m_button);
        connect(m_button->menu(), &QMenu::triggered, this, [this] {
            QStringList names;
            for (const QAction* action : m_button->menu()->actions()) {
                if (action->isChecked())
                    names << action->data().toString();
            }
            emit edited(names.join('+'), Gesture::None);
        });
    }

private:
    void display(const Arguments& arguments) override
    {
        const QStringList chosen = arguments.choices(parameter().name);
        const QList<QAction*> actions = m_button->menu()->actions();
        for (QAction* action : actions) {
            action->setChecked(chosen.contains(action->data()));
            action->setEnabled(!action->isChecked() || chosen.size() > 1);
        }
        m_button->setText(chosen.size() == actions.size()
                              ? Text::tr("All")
                              : Text::tr("%1 of %2").arg(chosen.size()).arg(actions.size()));
    }

    QPushButton* m_button;
};

class TextField : public ParameterField {
public:
    explicit TextField(const Parameter& text) : ParameterField(text), m_line(new TypedText)
    {
        addEditor(m_line);
        connect(m_line, &TypedText::entered, this, [this](const QString& typed) { emit edited(typed, Gesture::None); });
    }

private:
    void display(const Arguments& arguments) override { m_line->showValue(arguments.text(parameter().name)); }

    TypedText* m_line;
};

class ColorField : public ParameterField {
public:
    explicit ColorField(const Parameter& color) : ParameterField(color), m_button(new QPushButton)
    {
        m_button->setMinimumWidth(120);
        addEditor(m_button);
        connect(m_button, &QPushButton::clicked, this, [this] { choose(); });
    }

private:
    void display(const Arguments& arguments) override
    {
        m_color = arguments.color(parameter().name);
        QPixmap swatch(m_button->iconSize());
        swatch.fill(m_color);
        m_button->setIcon(swatch);
        m_button->setText(m_color.name());
    }

    /// The picture follows the dialog. All of that is one gesture, which Cancel takes back to where it began.
    void choose()
    {
        auto* dialog = new QColorDialog(m_color, this);
        dialog->setAttribute(Qt::WA_DeleteOnClose);
        dialog->setWindowTitle(parameter().label);
        const Gesture gesture = newGesture();
        connect(dialog, &QColorDialog::currentColorChanged, this,
                [this, gesture](const QColor& color) { emit edited(QColor(color.rgb()), gesture); });
        connect(dialog, &QDialog::rejected, this, [this, gesture, first = m_color] { emit edited(first, gesture); });
        dialog->open();
    }

    QPushButton* m_button;
    QColor m_color;
};

} // namespace

ParameterField* ParameterField::create(const Parameter& parameter)
{
    switch (parameter.kind) {
    case Parameter::Kind::Number:
    case Parameter::Kind::Integer:
        return new NumberField(parameter);
    case Parameter::Kind::Toggle:
        return new ToggleField(parameter);
    case Parameter::Kind::Choice:
        return new ChoiceField(parameter);
    case Parameter::Kind::Choices:
        return new ChoicesField(parameter);
    case Parameter::Kind::Text:
        return new TextField(parameter);
    case Parameter::Kind::Color:
        return new ColorField(parameter);
    case Parameter::Kind::Curve:
    case Parameter::Kind::Path:
        break;
    }
    return nullptr;
}

ParameterField::ParameterField(Parameter parameter)
    : m_parameter(std::move(parameter)), m_label(plainLabel(m_parameter.label)), m_row(new QHBoxLayout),
      m_reset(iconButton("reset", tr("Reset %1").arg(midSentence(m_parameter.label))))
{
    setObjectName(m_parameter.name);
    setToolTip(plainToolTip(m_parameter.help));
    m_reset->setObjectName("reset");
    m_reset->setIconSize({14, 14});
    connect(m_reset, &QToolButton::clicked, this, [this] {
        // The button is about to be disabled, which would send the focus on to the next parameter.
        if (m_reset->hasFocus())
            m_label->buddy()->setFocus();
        emit edited(m_parameter.initial, Gesture::None);
    });

    auto* column = new QVBoxLayout(this);
    column->setContentsMargins({});
    column->setSpacing(1);
    column->addLayout(m_row);
    m_row->setSpacing(4);
    m_row->addWidget(m_label, 1);
    m_row->addWidget(m_reset);
    if (!m_parameter.offersReset) {
        QSizePolicy keepsColumn = m_reset->sizePolicy();
        keepsColumn.setRetainSizeWhenHidden(true);
        m_reset->setSizePolicy(keepsColumn);
        m_reset->hide();
    }
}

void ParameterField::setArguments(const Arguments& arguments, QSize source)
{
    m_source = source;
    const QSignalBlocker quiet(this);
    display(arguments);
    m_reset->setEnabled(arguments.value(m_parameter.name) != m_parameter.initial);
}

void ParameterField::addEditor(QWidget* editor)
{
    m_row->insertWidget(m_row->count() - 1, editor);
    m_label->setBuddy(editor);
    editor->setAccessibleName(m_parameter.label);
    editor->setAccessibleDescription(m_parameter.help);
}

} // namespace sfumato
