#include "ui/files/review_dialog.h"
#include <QSlider>

#include "core/text.h"
#include "ui/common/messages.h"
#include "ui/files/review_view.h"

#include <QDialogButtonBox>
#include <QFileInfo>
#include <QGridLayout>
#include <QLabel>
#include <QListWidget>
#include <QPainter>
#include <QPushButton>
#include <QScreen>

namespace sfumato {
namespace {

constexpr QSize sheetTile(176, 132);

QString verdictOn(const ReviewedItem& item)
{
    const FindCount count = item.finds();
    if (!item.failure.isEmpty())
        return Text::tr("Failed");
    if (!item.warnings.isEmpty())
        return count.all == 0 ? Text::tr("Nothing found") : Text::tr("%1 found, with a warning").arg(count.all);
    if (count.all == 0)
        return {};
    return count.doubtful > 0 ? Text::tr("%1 found, %2 doubtful").arg(count.all).arg(count.doubtful)
                              : Text::tr("%1 found").arg(count.all);
}

} // namespace

struct ReviewDialog::Opened {
    std::optional<Footage> footage;
    std::optional<ShapeFinder> finder;
};

ReviewDialog::ReviewDialog(QWidget& window, Workspace& workspace, QList<ReviewedItem> items)
    : QDialog(&window), m_engine(workspace.renders().engine()), m_items(std::move(items)), m_sheet(new QListWidget),
      m_view(new ReviewView), m_frames(new QSlider(Qt::Horizontal)), m_remarks(plainLabel()), m_export(new QPushButton),
      m_rendering(workspace.tasks(), TaskLane::Order::Newest)
{
    setWindowTitle(tr("Review the Batch"));
    setAttribute(Qt::WA_DeleteOnClose);
    m_sheet->setObjectName("sheet");
    m_sheet->setAccessibleName(tr("Pictures"));
    m_sheet->setViewMode(QListView::IconMode);
    m_sheet->setMovement(QListView::Static);
    m_sheet->setResizeMode(QListView::Adjust);
    m_sheet->setIconSize(sheetTile);
    m_sheet->setUniformItemSizes(true);
    m_sheet->setSpacing(4);
    m_frames->setObjectName("reviewedFrame");
    m_frames->setAccessibleName(tr("Frame or page"));
    m_frames->setPageStep(1);
    m_remarks->setWordWrap(true);
    m_export->setObjectName("export");
    auto* buttons = new QDialogButtonBox(QDialogButtonBox::Cancel);
    buttons->addButton(m_export, QDialogButtonBox::AcceptRole);

    auto* grid = new QGridLayout(this);
    grid->addWidget(hintLabel(tr("Some things may have been missed, so look the pictures over. In the large one, click "
                                 "a box to switch it off or on, and drag over anything that still shows.")),
                    0, 0, 1, 2);
    grid->addWidget(m_sheet, 1, 0, 3, 1);
    grid->addWidget(m_view, 1, 1);
    grid->addWidget(m_frames, 2, 1);
    grid->addWidget(m_remarks, 3, 1);
    grid->addWidget(buttons, 4, 0, 1, 2);
    grid->setColumnStretch(0, 2);
    grid->setColumnStretch(1, 3);
    grid->setRowStretch(1, 1);
    resize(QSize(1280, 760).boundedTo(screen()->availableSize() * 0.92));

    for (int row = 0; row < m_items.size(); ++row) {
        auto* tile = new QListWidgetItem(m_sheet);
        tile->setCheckState(m_items[row].failure.isEmpty() && m_items[row].warnings.isEmpty() ? Qt::Checked
                                                                                              : Qt::Unchecked);
        tile->setFlags(tile->flags().setFlag(Qt::ItemIsUserCheckable, m_items[row].failure.isEmpty()));
        tile->setSizeHint(sheetTile + QSize(36, 3 * fontMetrics().height()));
        showRow(row);
    }
    connect(m_sheet, &QListWidget::currentRowChanged, this, &ReviewDialog::choose);
    connect(m_sheet, &QListWidget::itemChanged, this, &ReviewDialog::showCount);
    connect(m_frames, &QSlider::valueChanged, this, &ReviewDialog::renderChosen);
    connect(m_view, &ReviewView::corrected, this, &ReviewDialog::correct);
    connect(buttons, &QDialogButtonBox::accepted, this, &QDialog::accept);
    connect(buttons, &QDialogButtonBox::rejected, this, &QDialog::reject);
    m_sheet->setCurrentRow(0);
    showCount();
}

QList<BatchItem> ReviewDialog::approved() const
{
    QList<BatchItem> items;
    for (int row = 0; row < m_items.size(); ++row) {
        if (m_sheet->item(row)->checkState() == Qt::Checked)
            items << m_items[row].item;
    }
    return items;
}

void ReviewDialog::showRow(int row)
{
    const ReviewedItem& item = m_items[row];
    QPixmap tile(sheetTile);
    tile.fill(Qt::transparent);
    if (QPainter painter(&tile); item.failure.isEmpty())
        paintReviewed(painter, tile.rect(), item.thumbnail);
    QIcon icon(tile);
    icon.addPixmap(tile, QIcon::Selected); // Otherwise it is tinted.
    m_sheet->item(row)->setIcon(icon);
    m_sheet->item(row)->setText(QFileInfo(item.item.input).fileName() + '\n' + verdictOn(item));
}

void ReviewDialog::showCount()
{
    const qsizetype count = approved().size();
    m_export->setText(tr("&Export %1 of %2").arg(count).arg(m_items.size()));
    m_export->setEnabled(count > 0);
}

void ReviewDialog::choose(int row)
{
    if (row < 0)
        return;
    const ReviewedItem& item = m_items[row];
    m_opened = std::make_shared<Opened>();
    m_remarks->setText(item.failure);
    const QSignalBlocker quiet(m_frames);
    m_frames->setRange(0, item.frames - 1);
    m_frames->setValue(0);
    m_frames->setVisible(item.frames > 1);
    m_view->display(item.thumbnail, item.failure.isEmpty() ? item.stack() : Stack());
    item.failure.isEmpty() ? renderChosen() : m_rendering.cancel();
}

void ReviewDialog::correct(const Stack& stack)
{
    m_items[m_sheet->currentRow()].item.reviewed->first.stack = stack;
    m_sheet->currentItem()->setCheckState(Qt::Checked);
    renderChosen();
}

void ReviewDialog::renderChosen()
{
    const int row = m_sheet->currentRow();
    const int frame = m_frames->value();
    const auto render = [&engine = m_engine, frame, opened = m_opened, item = m_items[row],
                         bounds = screen()->size() * devicePixelRatio()](const Progress& progress) {
        if (!opened->finder) {
            const Project project = openProject(item.item.input);
            project.source.waitUntilDecoded(progress);
            opened->footage = Footage::of(project.source);
            opened->finder.emplace(project.source);
        }
        const ReviewedItem reviewed = reviewedAgain(engine, item, *opened->footage, *opened->finder, progress);
        return std::pair(reviewed, reviewFrame(engine, *opened->footage, reviewed.stack(), frame, bounds, progress));
    };
    Task task = taskFor({}, render, [this, row, frame](const std::pair<ReviewedItem, ReviewedFrame>& rendered) {
        const ReviewedItem& item = m_items[row] = rendered.first;
        m_view->display(rendered.second, item.stack());
        QStringList remarks = item.warnings;
        if (item.frames > 1)
            remarks << tr("Frame or page %1 of %2.").arg(frame + 1).arg(item.frames);
        m_remarks->setText(remarks.join('\n'));
        showRow(row);
    });
    task.failed = [this](const QString& failure) { m_remarks->setText(failure); };
    m_rendering.start(task);
}

} // namespace sfumato
