#include "ui/files/batch_dialog.h"

#include "recipe/checks.h"
#include "recipe/presets.h"
#include "ui/common/messages.h"
#include "ui/files/destinations.h"
#include "ui/files/export_form.h"
#include "ui/shell/word_dialogs.h"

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

BatchDialog::BatchDialog(QWidget& window, const Document* document, Tasks& tasks)
    : QDialog(&window), m_startFolder(suggestedFolder(document).path()), m_inputs(new QListWidget),
      m_steps(new QComboBox), m_folder(new FolderField(QDir(m_startFolder).filePath(tr("Edited")))),
      m_replace(new QCheckBox(tr("Re&place files that exist"))), m_recursive(new QCheckBox(tr("With su&bfolders"))),
      m_planning(tasks, TaskLane::Order::Newest)
{
    setWindowTitle(tr("Batch"));
    setAttribute(Qt::WA_DeleteOnClose);
    setAcceptDrops(true);
    m_steps->setObjectName("steps");
    m_steps->setToolTip(tr("Faces, text and subjects are found anew in each picture, and other shapes keep their "
                           "places in pixels. Marks and backdrop are applied; crop, rotation and size are not"));
    if (document && (lookOf(document->recipe()) != Recipe() || document->hasLateEdits()))
        m_steps->addItem(tr("Those of this tab"));
    for (const Preset& preset : allPresets())
        m_steps->addItem(tr("Preset: %1").arg(preset.name), preset.name);
    m_replace->setObjectName("replace");

    auto* form = new QFormLayout(this);
    form->addRow(tr("Pict&ures"), makeInputRow());
    m_recursive->setObjectName("recursive");
    m_recursive->setToolTip(tr("They are mirrored in the folder that is written to"));
    m_inputs->setToolTip(tr("Add or drop pictures, projects and folders"));
    form->addRow(QString(), m_recursive);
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
    const QString preset = m_steps->currentData().toString();
    const BatchOrder asked{
        {.options = m_form->options(), .replace = m_replace->isChecked()}, m_folder->folder().path(), preset.isEmpty()};
    const auto plan = [asked, preset, paths = inputs(), recursive = m_recursive->isChecked()](const Progress&) {
        BatchOrder order = asked;
        if (!order.usesTabSteps)
            order.batch.recipe = loadPreset(preset);
        checkStack(order.batch.recipe.stack);
        const BatchPlan planned = planBatch(paths, order.folder, order.batch.options, recursive);
        order.batch.items = planned.items;
        order.skipped = planned.skipped;
        makeOutputFolders(order.batch.items);
        return order;
    };
    Task task = taskFor({}, plan, [this](const BatchOrder& planned) { order(planned); });
    task.failed = [this](const QString& failure) { showError(this, failure); };
    task.ended = [this] { m_start->setEnabled(true); };
    m_start->setEnabled(false);
    m_planning.start(task);
}

void BatchDialog::order(const BatchOrder& planned)
{
    if (!isVisible())
        return;
    askForLackingWords(*this, *this, planned.batch.recipe, [this, complete = planned](const Recipe& recipe) mutable {
        complete.batch.recipe = recipe;
        m_form->remember();
        emit ordered(complete);
        QDialog::accept();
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
    auto* dialog = new QFileDialog(this, tr("Add to the Batch"), m_startFolder);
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

} // namespace sfumato
