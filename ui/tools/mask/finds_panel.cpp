#include "ui/tools/mask/finds_panel.h"

#include "core/text.h"
#include "mask/finds.h"
#include "ui/common/messages.h"

#include <QBoxLayout>
#include <QEvent>
#include <QLabel>
#include <QListWidget>

namespace sfumato {
namespace {

/// With the finds of the frame that is shown.
QList<Shape> shownRules(const MaskEditor& editor)
{
    QList<Shape> rules = editor.shownMask().shapes;
    // A step that is switched off is not searched for.
    rules.removeIf([&](const Shape& shape) {
        return !shape.type->hasFinds() || (shape.awaitsSearch() && !editor.workspace().selectedStep()->enabled);
    });
    for (Shape& rule : rules)
        rule.finds.removeIf([](const Find& find) { return find.isEcho; });
    return rules;
}

QString findsSummary(const QList<Shape>& rules)
{
    if (std::ranges::any_of(rules, &Shape::awaitsSearch))
        return Text::tr("Still looking…");
    const FindCount count = countFinds(rules);
    const QString found = count.all == 0 ? Text::tr("Found nothing.")
                          : count.doubtful == 0
                              ? Text::tr("Found %1.").arg(count.all)
                              : Text::tr("Found %1, %2 of them doubtful.").arg(count.all).arg(count.doubtful);
    return found + ' ' + Text::tr("Some may have been missed: look the picture over, and add them by hand.");
}

} // namespace

FindsPanel::FindsPanel(MaskEditor& editor, MaskOverlay& overlay)
    : m_editor(editor), m_overlay(overlay), m_summary(plainLabel()), m_list(new QListWidget)
{
    m_summary->setObjectName("findsSummary");
    m_summary->setWordWrap(true);
    m_list->setObjectName("finds");
    m_list->setAccessibleName(tr("What was found"));
    m_list->setProperty("role", "rows");
    m_list->setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    m_list->setUniformItemSizes(true);
    m_list->setMouseTracking(true);
    m_list->installEventFilter(this);
    auto* column = new QVBoxLayout(this);
    column->setContentsMargins({});
    column->addWidget(m_summary);
    column->addWidget(m_list);

    connect(m_list, &QListWidget::itemChanged, this,
            [this](const QListWidgetItem* item) { setCovered(m_list->row(item), item->checkState() == Qt::Checked); });
    connect(m_list, &QListWidget::entered, this, [this](const QModelIndex& index) { pointAtRow(index.row()); });
    connect(m_list, &QListWidget::currentRowChanged, this, [this](int row) {
        pointAtRow(row);
        emit findPicked();
    });
    connect(&editor, &MaskEditor::changed, this, &FindsPanel::refresh);
    connect(&editor, &MaskEditor::shownChanged, this, &FindsPanel::refresh);
    refresh();
}

bool FindsPanel::eventFilter(QObject* /*watched*/, QEvent* event)
{
    if (event->type() == QEvent::Leave || event->type() == QEvent::FocusOut || event->type() == QEvent::Hide)
        pointAtRow(-1);
    return false;
}

void FindsPanel::refresh()
{
    constexpr int rowHeight = 26;
    constexpr int mostRows = 6;
    const QList<Shape> rules = shownRules(m_editor);
    const QSignalBlocker quiet(m_list);
    m_rows.clear();
    QList<Find> all;
    for (const Shape& rule : rules)
        all += rule.finds;
    const QStringList titles = findTitles(all);
    for (const Shape& rule : rules) {
        for (const Find& find : rule.finds) {
            QListWidgetItem* item =
                m_rows.size() < m_list->count() ? m_list->item(int(m_rows.size())) : new QListWidgetItem(m_list);
            const QString& title = titles[m_rows.size()];
            item->setText(isDoubtful(find) ? tr("%1 · doubtful").arg(title) : title);
            item->setCheckState(isSpared(rule, find) ? Qt::Unchecked : Qt::Checked);
            item->setSizeHint({0, rowHeight});
            m_rows.append({rule.id, find, boxOf(patchOf(rule, find))->rect});
        }
    }
    while (m_list->count() > m_rows.size())
        delete m_list->takeItem(m_list->count() - 1);
    m_list->setFixedHeight(rowHeight * std::min(m_list->count(), mostRows));
    m_list->setVisible(!m_rows.isEmpty());
    m_summary->setText(findsSummary(rules));
    setVisible(!rules.isEmpty());
}

void FindsPanel::setCovered(int row, bool covered)
{
    const Row switched = m_rows[row];
    const Mask mask = m_editor.mask();
    m_editor.change(tr("Switch a find"))
        .applyShape(withFindSpared(*withId(mask.shapes, switched.shape), switched.find, !covered));
}

void FindsPanel::pointAtRow(int row)
{
    m_overlay.pointAt(m_rows.value(row).place);
}

} // namespace sfumato
