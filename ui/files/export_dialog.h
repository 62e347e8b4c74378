#pragma once

#include "ui/files/size_estimate.h"
#include "ui/shell/shell.h"

#include <QDialog>

class QLabel;
class QLineEdit;

namespace sfumato {

class ExportForm;
class FolderField;

/// Asks where and how to export the current document. Every answer is filled in, so Return is enough.
class ExportDialog : public QDialog {
    Q_OBJECT
public:
    explicit ExportDialog(Shell& shell);

    void accept() override;

private:
    void followName();
    void followFormat();
    void followOptions();
    void showSize(const QString& size);
    void startExport(const QString& path);

    Shell& m_shell;
    const Document& m_document;
    QLineEdit* m_name;
    FolderField* m_folder;
    ExportForm* m_form = nullptr;
    QLabel* m_location;
    QLabel* m_size;
    SizeEstimate m_estimate;
};

} // namespace sfumato
