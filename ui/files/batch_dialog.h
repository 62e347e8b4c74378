#pragma once

#include "ui/shell/shell.h"

#include <QDialog>
#include <QFileDialog>

class QCheckBox;
class QComboBox;
class QListWidget;

namespace sfumato {

class ExportForm;
class FolderField;

/// Asks which steps to apply to which files. The work then runs as a task, and the editor stays usable.
class BatchDialog : public QDialog {
    Q_OBJECT
public:
    explicit BatchDialog(Shell& shell);

    /// Files or folders.
    void addInputs(const QStringList& paths);
    void accept() override;

protected:
    void dragEnterEvent(QDragEnterEvent* event) override;
    void dropEvent(QDropEvent* event) override;

private:
    QWidget* makeInputRow();
    void chooseInputs(QFileDialog::FileMode mode);
    [[nodiscard]] QStringList inputs() const;

    Shell& m_shell;
    Stack m_tabSteps;
    QListWidget* m_inputs;
    QComboBox* m_steps;
    FolderField* m_folder;
    ExportForm* m_form = nullptr;
    QCheckBox* m_replace;
    QPushButton* m_start = nullptr;
};

} // namespace sfumato
