#pragma once

#include "ui/forms/parameter_field.h"

#include <QElapsedTimer>

class QCheckBox;
class QSlider;

namespace sfumato {

class NumberBox;

/// A number field with a slider below it, unless the range is too wide to slide, and an Auto box where that applies.
class NumberField : public ParameterField {
    Q_OBJECT
public:
    explicit NumberField(const Parameter& number);

protected:
    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    void display(const Arguments& arguments) override;
    void addSlider();
    void slide(int action);
    /// Steps by key or wheel count as one gesture while they follow each other closely.
    Gesture steppingGesture();

    NumberBox* m_box;
    QSlider* m_slider = nullptr;
    QCheckBox* m_automatic = nullptr;
    double m_value = 0;
    Gesture m_dragGesture = Gesture::None;
    Gesture m_stepGesture = Gesture::None;
    QElapsedTimer m_sinceStep;
};

} // namespace sfumato
