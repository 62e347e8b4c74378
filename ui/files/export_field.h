#pragma once

#include "jobs/export_option.h"
#include <QWidget>

namespace sfumato {

/// The control for one export option. Its editor's object name is the option's name.
class ExportField : public QWidget {
    Q_OBJECT

public:
    static ExportField* create(const ExportOption& option);

    [[nodiscard]] const ExportOption& option() const { return m_option; }
    /// For the form's first column; empty if the control shows its label itself.
    [[nodiscard]] virtual QString label() const { return m_option.row.label; }
    [[nodiscard]] virtual ParameterValue value() const = 0;
    /// Does not emit edited().
    void setValue(const ParameterValue& value);
    /// Shows what is forced, and offers what suits. The user's own choice comes back once it is free again.
    void follow(const ExportOptions& options);

signals:
    void edited();

protected:
    explicit ExportField(const ExportOption& option);

    /// Adds to the row. It is the one that takes the focus.
    template <typename Widget>
    Widget* addEditor(Widget* editor)
    {
        addToRow(editor);
        editor->setObjectName(m_option.row.name);
        setFocusProxy(editor);
        return editor;
    }
    void addToRow(QWidget* widget);

    virtual void display(const ParameterValue& value) = 0;
    virtual void setForced(bool isForced) { setEnabled(!isForced); }
    virtual void offerWhatSuits(const FileFormat& /*format*/) {}

private:
    const ExportOption& m_option;
    std::optional<ParameterValue> m_ownChoice; ///< While another is forced.
};

} // namespace sfumato
