#pragma once

#include "editor/exits/door.h"
#include "ui/files/size_estimate.h"

#include <QDialog>

class QCheckBox;
class QLabel;
class QLineEdit;

namespace sfumato {

class ExportForm;
class FolderField;

/// What the user has asked for.
struct ExportOrder {
    QString path;
    FileVersion replaced;
    ExportOptions options;
    RedactionWarnings accepted;
    std::optional<EncodedPicture> encoded; ///< Of use only if it is of the very snapshot that leaves.
};

/// For people, as "1.2 MB".
QString fileSizeText(qint64 bytes);

/// Asks where and how to export a document, which it follows. Every answer is filled in, so Return is enough unless a
/// redaction warns.
class ExportDialog : public QDialog {
    Q_OBJECT

public:
    ExportDialog(QWidget& window, Document& document, Door& door, Tasks& tasks);

    void accept() override;

signals:
    void ordered(const sfumato::ExportOrder& order);

private:
    void followDocument();
    void showSnapshot(const Snapshot& snapshot);
    void followName();
    void followFormat();
    void followOptions();
    void showSize(const QString& size);

    Document& m_document;
    Door& m_door;
    std::optional<Snapshot> m_snapshot; ///< Empty while the document is not complete.
    QLineEdit* m_name;
    FolderField* m_folder;
    ExportForm* m_form = nullptr;
    QLabel* m_location;
    QLabel* m_size;
    QLabel* m_warnings;
    QCheckBox* m_anyway;
    SizeEstimate m_estimate;
};

} // namespace sfumato
