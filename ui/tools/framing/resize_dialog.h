#pragma once

#include <QDialog>

class QCheckBox;
class QDoubleSpinBox;
class QLabel;
class QSpinBox;

namespace sfumato {

/// Asks for the size of the result. It cannot be accepted with a size past the limits.
class ResizeDialog : public QDialog {
    Q_OBJECT
public:
    /// `natural` is the size without resizing.
    ResizeDialog(QSize natural, QSize current, QWidget* parent);

    [[nodiscard]] QSize chosenSize() const;

private:
    /// Brings the other fields into line with the one that was edited.
    void follow(const QWidget* edited);

    QSize m_natural;
    QSpinBox* m_width;
    QSpinBox* m_height;
    QDoubleSpinBox* m_percent;
    QCheckBox* m_keepRatio;
    QLabel* m_note;
    QPushButton* m_accept;
};

} // namespace sfumato
