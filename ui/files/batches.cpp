#include "core/text.h"
#include "recipe/searches.h"
#include "ui/common/messages.h"
#include "ui/files/batch_dialog.h"
#include "ui/files/file_features.h"
#include "ui/files/review_dialog.h"

#include <QDir>
#include <QPushButton>

namespace sfumato {
namespace {

/// Runs what Batch dialogs order, while the editor stays usable. Nobody is looking at these pictures, so one whose
/// redaction warns is held back until the user has read the warning.
class BatchRunner : public QObject {
public:
    BatchRunner(QWidget& window, Workspace& workspace, Exits& exits, QObject* parent)
        : QObject(parent), m_window(window), m_workspace(workspace), m_exits(exits),
          m_running(workspace.tasks(), TaskLane::Order::Together)
    {
    }

    void carryOut(Document* document, const BatchOrder& order)
    {
        if (!order.usesTabSteps) {
            begin(order);
        } else if (document) {
            m_exits.leave(*document, *this,
                          {.title = titleOf(order),
                           .refusal = Text::tr("Nothing was exported."),
                           .proceed = [this, order = order](const Snapshot& snapshot) mutable {
                               order.batch.recipe = lookOf(snapshot.recipe());
                               begin(order);
                           }});
        }
    }

private:
    static QString titleOf(const BatchOrder& order)
    {
        return Text::tr("Exporting a batch of %1").arg(order.batch.items.size());
    }

    void begin(const BatchOrder& order)
    {
        if (!hasRules(order.batch.recipe.stack)) {
            run(order);
            return;
        }
        const auto look = [&engine = m_workspace.renders().engine(), batch = order.batch](const Progress& progress) {
            return reviewBatch(engine, batch, progress);
        };
        const Task task = taskFor(Text::tr("Looking through a batch of %1").arg(order.batch.items.size()), look,
                                  [this, order](const QList<ReviewedItem>& items) { review(order, items); });
        m_running.start(m_exits.guarded(task, Text::tr("Nothing was exported.")));
    }

    void review(const BatchOrder& order, const QList<ReviewedItem>& items)
    {
        auto* dialog = new ReviewDialog(m_window, m_workspace, items);
        connect(dialog, &QDialog::accepted, this, [this, dialog, order = order]() mutable {
            order.leftOut = order.batch.items.size() - dialog->approved().size();
            order.batch.items = dialog->approved();
            order.batch.strict = false; // Whoever ticked a picture has seen its warning.
            run(order);
        });
        dialog->open();
    }

    void run(const BatchOrder& order)
    {
        const auto outcomes = std::make_shared<QList<BatchOutcome>>();
        const auto work = [&engine = m_workspace.renders().engine(), batch = order.batch,
                           outcomes](const Progress& progress) {
            runBatch(engine, batch, [&](const BatchOutcome& outcome) { outcomes->append(outcome); }, progress);
        };
        m_running.start({.title = titleOf(order), .work = work, .ended = [=, this] { report(order, *outcomes); }});
    }

    void report(const BatchOrder& order, const QList<BatchOutcome>& outcomes)
    {
        QStringList failures;
        QStringList notes;
        bool hasWarnings = false;
        BatchOrder heldBack{order.batch, order.folder};
        heldBack.batch.strict = false;
        heldBack.batch.items.clear();
        for (const BatchOutcome& outcome : outcomes) {
            if (outcome.failure)
                failures << *outcome.failure;
            if (outcome.cause == BatchOutcome::Cause::Warning)
                heldBack.batch.items << outcome.item;
            hasWarnings |= !outcome.warnings.isEmpty();
            for (const QString& note : outcome.warnings + outcome.notes)
                notes << outcome.item.input + ": " + note;
        }

        QString summary =
            Text::tr("Exported %1 of %2 to %3.")
                .arg(QString::number(outcomes.size() - failures.size()),
                     QString::number(order.batch.items.size() + order.leftOut), QDir::toNativeSeparators(order.folder));
        if (order.leftOut > 0)
            summary += ' ' + Text::tr("Left out %1 that were not ticked.").arg(order.leftOut);
        const qsizetype held = heldBack.batch.items.size();
        if (held > 0)
            summary += ' ' + Text::tr("Held back %1 that may show what you meant to hide.").arg(held);
        if (!order.skipped.isEmpty())
            summary += ' ' + order.skipped;
        constexpr int mostShown = 5;
        const QStringList remarks = failures + notes;
        QMessageBox* box =
            messageBox(&m_window, failures.isEmpty() && !hasWarnings ? QMessageBox::Information : QMessageBox::Warning,
                       summary, remarks.mid(0, mostShown).join("\n\n"));
        if (remarks.size() > mostShown)
            box->setDetailedText(remarks.join('\n'));
        box->setDefaultButton(box->addButton(QMessageBox::Ok));
        box->setEscapeButton(QMessageBox::Ok);
        if (held > 0)
            connect(box->addButton(Text::tr("Export Those Anyway"), QMessageBox::DestructiveRole),
                    &QPushButton::clicked, this, [this, heldBack] { run(heldBack); });
        box->open();
    }

    QWidget& m_window;
    Workspace& m_workspace;
    Exits& m_exits;
    TaskLane m_running;
};

} // namespace

void installBatches(Commands& commands, Workspace& workspace, Exits& exits)
{
    auto* runner = new BatchRunner(commands.window(), workspace, exits, &commands);
    commands.add({.id = "file.batch",
                  .text = Text::tr("&Batch…"),
                  .help = Text::tr("Apply this tab’s steps, or a preset, to many files"),
                  .group = 30,
                  .needs = Command::Needs::Nothing},
                 [runner, &commands, &workspace] {
                     auto* dialog = new BatchDialog(commands.window(), workspace.current(), workspace.tasks());
                     QObject::connect(dialog, &BatchDialog::ordered, runner,
                                      [runner, document = QPointer(workspace.current())](const BatchOrder& order) {
                                          runner->carryOut(document, order);
                                      });
                     dialog->open();
                 });
}

} // namespace sfumato
