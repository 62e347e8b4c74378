#include "ui/forms/number_field.h"

#include "core/phrases.h"
#include "ui/forms/number_box.h"
#include "ui/forms/slider_scale.h"
#include "ui/forms/wheel_guard.h"

#include <QCheckBox>
#include <QLayout>
#include <QSlider>

namespace sfumato {

NumberField::NumberField(const Parameter& number) : ParameterField(number), m_box(new NumberBox)
{
    if (number.automatic) {
        m_automatic = new QCheckBox(tr("Auto"));
        addEditor(m_automatic);
        m_automatic->setAccessibleName(tr("Automatic %1").arg(midSentence(number.label)));
        connect(m_automatic, &QCheckBox::clicked, this,
                [this](bool on) { emit edited(on ? ParameterValue(Automatic()) : m_value, Gesture::None); });
    }

    const bool whole = number.kind == Parameter::Kind::Integer;
    const double range = number.maximum - number.minimum;
    m_box->setDecimals(whole ? 0 : 3);
    m_box->setRange(number.minimum, number.maximum);
    m_box->setSingleStep(whole || range > 20 ? 1 : range > 2 ? 0.1 : 0.01);
    m_box->setSuffix(number.unit.size() > 1 ? ' ' + number.unit : number.unit);
    m_box->setFixedWidth(fontMetrics().horizontalAdvance("0000.00 px") + 8);
    addEditor(m_box);
    connect(m_box, &NumberBox::valueChanged, this,
            [this](double value) { emit edited(value, m_box->isStepping() ? steppingGesture() : Gesture::None); });

    constexpr double widestEvenSlider = 10'000;
    if (number.slider == Parameter::Slider::Logarithmic || range <= widestEvenSlider)
        addSlider();
}

void NumberField::addSlider()
{
    m_slider = new QSlider(Qt::Horizontal);
    m_slider->setAccessibleName(parameter().label);
    m_slider->setRange(0, sliderSteps);
    m_slider->setSingleStep(sliderSteps / 100);
    m_slider->setPageStep(sliderSteps / 10);
    ignoreWheelUnlessFocused(*m_slider);
    m_slider->installEventFilter(this);
    layout()->addWidget(m_slider);
    connect(m_slider, &QSlider::actionTriggered, this, &NumberField::slide);
    // Out of the text field, letters are shortcuts again.
    connect(m_box, &NumberBox::returnPressed, m_slider, qOverload<>(&QWidget::setFocus));
}

bool NumberField::eventFilter(QObject* /*watched*/, QEvent* event)
{
    // Not sliderPressed(): a click on the groove moves the slider before that signal.
    if (event->type() == QEvent::MouseButtonPress || event->type() == QEvent::MouseButtonDblClick)
        m_dragGesture = newGesture();
    else if (event->type() == QEvent::KeyPress || event->type() == QEvent::Wheel)
        m_dragGesture = Gesture::None;
    return false;
}

void NumberField::display(const Arguments& arguments)
{
    const bool automatic = arguments.isAutomatic(parameter().name);
    m_value = arguments.resolved(parameter(), sourceSize());
    m_box->display(m_value);
    // The box shows this in place of its least value, which is what such a parameter resolves to.
    if (const QString word = automatic && parameter().autoIsMeasured ? tr("Auto") : QString();
        word != m_box->specialValueText())
        m_box->setSpecialValueText(word);
    if (m_automatic)
        m_automatic->setChecked(automatic);
    if (m_slider && sliderValue(parameter(), m_slider->sliderPosition()) != m_value)
        m_slider->setValue(sliderPosition(parameter(), m_value));
}

void NumberField::slide(int action)
{
    // A key press always reaches the next value, however coarse the values are.
    const int direction = action == QSlider::SliderSingleStepAdd ? 1 : action == QSlider::SliderSingleStepSub ? -1 : 0;
    int position = m_slider->sliderPosition();
    while (direction != 0 && position > 0 && position < sliderSteps && sliderValue(parameter(), position) == m_value)
        position += direction;
    emit edited(sliderValue(parameter(), position), m_dragGesture == Gesture::None ? steppingGesture() : m_dragGesture);
}

Gesture NumberField::steppingGesture()
{
    constexpr int longestGapMs = 800;
    if (!m_sinceStep.isValid() || m_sinceStep.hasExpired(longestGapMs))
        m_stepGesture = newGesture();
    m_sinceStep.start();
    return m_stepGesture;
}

} // namespace sfumato
