#include "ui/files/batch_dialog.h"

#include "core/text.h"
#include "editor/failure.h"
#include "jobs/batch.h"
#include "model/checks.h"
#include "model/presets.h"
#include "ui/common/messages.h"
#include "ui/files/destinations.h"
#include "ui/files/export_form.h"
#include "ui/files/file_features.h"

#include <QBoxLayout>
#include <QCheckBox>
#include <QComboBox>
#include <QDialogButtonBox>
#include <QDropEvent>
#include <QFormLayout>
#include <QLabel>
#include <QListWidget>
#include <QMimeData>
#include <QPushButton>
#include <QUrl>

#include <algorithm>

namespace sfumato {
namespace {

void reportBatch(Shell& shell, const QList<BatchOutcome>& outcomes, qsizetype total, const QString& folder)
{
    QStringList failures;
    QStringList notes;
    for (const BatchOutcome& outcome : outcomes) {
        if (outcome.failure)
            failures << *outcome.failure;
        for (const QString& note : outcome.notes)
            notes << outcome.item.input + ": " + note;
    }
    constexpr int mostShown = 5;
    const QStringList remarks = failures + notes;
    QMessageBox* box = messageBox(&shell.window, failures.isEmpty() ? QMessageBox::Information : QMessageBox::Warning,
                                  Text::tr("Exported %1 of %2 to %3.")
                                      .arg(QString::number(outcomes.size() - failures.size()), QString::number(total),
                                           QDir::toNativeSeparators(folder)),
                                  remarks.mid(0, mostShown).join("\n\n"));
    if (remarks.size() > mostShown)
        box->setDetailedText(remarks.join('\n'));
    box->open();
}

void startBatch(Shell& shell, const Batch& batch, const QString& folder)
{
    const auto outcomes = std::make_shared<QList<BatchOutcome>>();
    const auto engine = std::make_shared<Engine>(shell.workspace.backend());
    const auto work = [batch, outcomes, engine](const Progress& progress) {
        runBatch(*engine, batch, [&](const BatchOutcome& outcome) { outcomes->append(outcome); }, progress);
    };
    shell.tasks.start({.title = Text::tr("Exporting a batch of %1").arg(batch.items.size()),
                       .work = work,
                       .ended = [=, &shell] { reportBatch(shell, *outcomes, batch.items.size(), folder); },
                       .context = &shell.features});
}

} // namespace

BatchDialog::BatchDialog(Shell& shell)
    : QDialog(&shell.window), m_shell(shell), m_inputs(new QListWidget), m_steps(new QComboBox),
      m_folder(new FolderField(suggestedFolder(shell.workspace.current()).filePath(tr("Edited")))),
      m_replace(new QCheckBox(tr("Re&place files that exist")))
{
    setWindowTitle(tr("Batch"));
    setAttribute(Qt::WA_DeleteOnClose);
    setAcceptDrops(true);
    m_steps->setObjectName("steps");
    m_steps->setToolTip(tr("Masks keep their places in pixels. Crop, rotation and size are not applied"));
    if (const Document* document = shell.workspace.current(); document && !document->recipe().stack.isEmpty()) {
        m_tabSteps = document->recipe().stack;
        m_steps->addItem(tr("Those of this tab"));
    }
    for (const Preset& preset : allPresets())
        m_steps->addItem(tr("Preset: %1").arg(preset.name), preset.name);
    m_replace->setObjectName("replace");

    auto* form = new QFormLayout(this);
    form->addRow(tr("Pict&ures"), makeInputRow());
    form->addRow(QString(), hintLabel(tr("Add or drop pictures, projects and folders.")));
    form->addRow(tr("St&eps"), m_steps);
    form->addRow(tr("Into &folder"), m_folder);
    form->addRow(QString(), m_replace);
    m_form = new ExportForm(*form, nullptr);
    auto* buttons = new QDialogButtonBox(QDialogButtonBox::Ok | QDialogButtonBox::Cancel);
    m_start = buttons->button(QDialogButtonBox::Ok);
    m_start->setText(tr("&Start"));
    m_start->setEnabled(false);
    form->addRow(buttons);
    connect(buttons, &QDialogButtonBox::accepted, this, &BatchDialog::accept);
    connect(buttons, &QDialogButtonBox::rejected, this, &QDialog::reject);
}

void BatchDialog::addInputs(const QStringList& paths)
{
    QStringList all = inputs() + paths;
    all.removeDuplicates();
    m_inputs->clear();
    m_inputs->addItems(all);
    m_start->setEnabled(!all.isEmpty());
}

void BatchDialog::accept()
{
    struct Plan {
        Batch batch;
        std::optional<QString> failure;
    };
    const QString folder = m_folder->folder().path();
    const Batch asked{.recipe{m_tabSteps}, .options = m_form->options(), .replace = m_replace->isChecked()};
    const auto plan = [asked, folder, paths = inputs(), preset = m_steps->currentData().toString()](const Progress&) {
        Plan result{asked};
        result.failure = failureOf([&] {
            if (!preset.isEmpty())
                result.batch.recipe.stack = loadPreset(preset);
            checkStack(result.batch.recipe.stack);
            result.batch.items = planBatch(paths, folder, asked.options);
            makeOutputFolder(folder);
        });
        return result;
    };
    m_start->setEnabled(false);
    m_shell.tasks.run({}, this, plan, [this, folder](const Plan& result) {
        m_start->setEnabled(true);
        if (result.failure) {
            showError(this, *result.failure);
        } else if (isVisible()) {
            m_form->remember();
            startBatch(m_shell, result.batch, folder);
            QDialog::accept();
        }
    });
}

void BatchDialog::dragEnterEvent(QDragEnterEvent* event)
{
    event->setDropAction(Qt::CopyAction);
    event->setAccepted(std::ranges::any_of(event->mimeData()->urls(), &QUrl::isLocalFile));
}

void BatchDialog::dropEvent(QDropEvent* event)
{
    QStringList paths;
    for (const QUrl& url : event->mimeData()->urls()) {
        if (url.isLocalFile())
            paths << url.toLocalFile();
    }
    addInputs(paths);
    event->setDropAction(Qt::CopyAction);
    event->accept();
}

QWidget* BatchDialog::makeInputRow()
{
    m_inputs->setObjectName("inputs");
    m_inputs->setAccessibleName(tr("Pictures"));
    m_inputs->setSelectionMode(QAbstractItemView::ExtendedSelection);
    m_inputs->setTextElideMode(Qt::ElideLeft);
    m_inputs->setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    m_inputs->setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Ignored);
    m_inputs->setMinimumWidth(fontMetrics().averageCharWidth() * 48);

    auto* buttons = new QVBoxLayout;
    const auto add = [&](const QString& text, const std::function<void()>& run) {
        auto* button = new QPushButton(text);
        button->setAutoDefault(false);
        connect(button, &QPushButton::clicked, this, run);
        buttons->addWidget(button);
        return button;
    };
    add(tr("&Add Files…"), [this] { chooseInputs(QFileDialog::ExistingFiles); });
    add(tr("Add Folder…"), [this] { chooseInputs(QFileDialog::Directory); });
    QPushButton* remove = add(tr("&Remove"), [this] {
        qDeleteAll(m_inputs->selectedItems());
        m_start->setEnabled(m_inputs->count() > 0);
    });
    remove->setEnabled(false);
    connect(m_inputs, &QListWidget::itemSelectionChanged, remove,
            [this, remove] { remove->setEnabled(!m_inputs->selectedItems().isEmpty()); });
    buttons->addStretch();

    auto* row = new QWidget;
    auto* layout = new QHBoxLayout(row);
    layout->setContentsMargins({});
    layout->addWidget(m_inputs);
    layout->addLayout(buttons);
    row->setFocusProxy(m_inputs);
    return row;
}

void BatchDialog::chooseInputs(QFileDialog::FileMode mode)
{
    auto* dialog = new QFileDialog(this, tr("Add to the Batch"), suggestedFolder(m_shell.workspace.current()).path());
    dialog->setAttribute(Qt::WA_DeleteOnClose);
    dialog->setFileMode(mode);
    connect(dialog, &QFileDialog::filesSelected, this, &BatchDialog::addInputs);
    dialog->open();
}

QStringList BatchDialog::inputs() const
{
    QStringList paths;
    for (int row = 0; row < m_inputs->count(); ++row)
        paths << m_inputs->item(row)->text();
    return paths;
}

void installBatchDialog(Shell& shell)
{
    shell.commands.add({.id = "file.batch",
                        .text = Text::tr("&Batch…"),
                        .help = Text::tr("Apply this tab’s steps, or a preset, to many files"),
                        .group = 30,
                        .needs = Command::Needs::Nothing},
                       [&shell] { (new BatchDialog(shell))->open(); });
}

} // namespace sfumato
