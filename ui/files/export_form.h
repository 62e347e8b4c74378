#pragma once

#include "jobs/export.h"

#include <QObject>

class QComboBox;
class QFormLayout;
class QSpinBox;

namespace sfumato {

class ExportField;

/// The controls for ExportOptions, as rows of a dialog's form.
class ExportForm : public QObject {
    Q_OBJECT
public:
    /// Without a format, it also offers to keep each source's own.
    ExportForm(QFormLayout& form, const FileFormat* format);

    [[nodiscard]] ExportOptions options() const;
    void setFormat(const FileFormat& format);
    /// Takes that choice away.
    void fixFrames(bool all);
    /// For the next form, as far as each option asks for that.
    void remember() const;

signals:
    void formatChanged();
    void changed();

private:
    [[nodiscard]] const FileFormat* format() const;
    QWidget* makeLimitsRow();
    void followFormat();
    void followFields();

    QComboBox* m_format;
    QList<ExportField*> m_fields;
    bool m_writesAllFrames = true;
    QSpinBox* m_longestSide = nullptr;
    QSpinBox* m_kilobytes = nullptr;
};

} // namespace sfumato
