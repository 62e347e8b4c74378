#pragma once

#include "jobs/export.h"

#include <QObject>

class QCheckBox;
class QComboBox;
class QFormLayout;
class QSpinBox;
class QToolButton;

namespace sfumato {

/// The controls for ExportOptions, as rows of a dialog's form.
class ExportForm : public QObject {
    Q_OBJECT
public:
    /// Without a format, it also offers to keep each source's own.
    ExportForm(QFormLayout& form, const ExportFormat* format);

    [[nodiscard]] ExportOptions options() const;
    void setFormat(const ExportFormat& format);
    /// Takes that choice away.
    void fixFrames(bool all);
    /// Makes quality and dither the next form's initial ones. The rest start safe each time.
    void remember() const;

signals:
    void formatChanged();
    void changed();

private:
    [[nodiscard]] const ExportFormat* format() const;
    QWidget* makeQualityRow();
    QWidget* makeBackgroundRow();
    QWidget* makeLimitsRow();
    void setBackground(const QColor& color);
    void followFormat();

    QComboBox* m_format;
    QSpinBox* m_quality;
    QComboBox* m_depth;
    QCheckBox* m_dither;
    QCheckBox* m_flatten;
    QToolButton* m_swatch;
    QColor m_background;
    QCheckBox* m_bleed;
    QCheckBox* m_frames;
    QComboBox* m_profile;
    QComboBox* m_metadata;
    QSpinBox* m_longestSide = nullptr;
    QSpinBox* m_kilobytes = nullptr;
};

} // namespace sfumato
