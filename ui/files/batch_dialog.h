#pragma once

#include "editor/workspace.h"
#include "jobs/batch_plan.h"

#include <QDialog>
#include <QFileDialog>

class QCheckBox;
class QComboBox;
class QListWidget;

namespace sfumato {

class ExportForm;
class FolderField;

struct BatchOrder {
    Batch batch;
    QString folder;
    bool usesTabSteps = false; ///< Otherwise the batch holds the steps of a preset.
    qsizetype leftOut = 0;     ///< Of its pictures, in a review.
    QString skipped;           ///< What its folders hold besides pictures.
};

/// Asks which steps to apply to which files, and checks that they can be.
class BatchDialog : public QDialog {
    Q_OBJECT
public:
    /// `document` may be null.
    BatchDialog(QWidget& window, const Document* document, Tasks& tasks);

    /// Files or folders.
    void addInputs(const QStringList& paths);
    void accept() override;

signals:
    void ordered(const sfumato::BatchOrder& order);

protected:
    void dragEnterEvent(QDragEnterEvent* event) override;
    void dropEvent(QDropEvent* event) override;

private:
    QWidget* makeInputRow();
    void order(const BatchOrder& planned);
    void chooseInputs(QFileDialog::FileMode mode);
    [[nodiscard]] QStringList inputs() const;

    QString m_startFolder;
    QListWidget* m_inputs;
    QComboBox* m_steps;
    FolderField* m_folder;
    ExportForm* m_form = nullptr;
    QCheckBox* m_replace;
    QCheckBox* m_recursive;
    QPushButton* m_start = nullptr;
    TaskLane m_planning;
};

} // namespace sfumato
