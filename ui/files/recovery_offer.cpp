#include "core/text.h"
#include "editor/recovery.h"
#include "ui/common/messages.h"
#include "ui/files/file_features.h"

#include <QPushButton>

#include <algorithm>
#include <span>

namespace sfumato {
namespace {

using Records = std::vector<std::shared_ptr<RecoveryRecord>>;

/// A record that fails to open stays on disk, and is offered again at the next start.
void restoreRecords(Shell& shell, Recovery& recovery, const Records& records)
{
    for (const auto& record : records) {
        const auto read = [record](const Progress& progress) {
            const Project project = record->read();
            project.source.waitUntilDecoded(progress);
            return project;
        };
        shell.tasks.run(Text::tr("Restoring %1").arg(record->title()), &recovery, read,
                        [&recovery, record](const Project& project) { recovery.restore(record, project); });
    }
}

void offerRecords(Shell& shell, Recovery& recovery, const Records& records)
{
    constexpr std::size_t mostListed = 12;
    QStringList titles;
    for (const auto& record : std::span(records).first(std::min(records.size(), mostListed)))
        titles << record->title();
    if (records.size() > mostListed)
        titles << Text::tr("and %1 more").arg(records.size() - mostListed);

    QMessageBox* box = messageBox(&shell.window, QMessageBox::Question,
                                  Text::tr("Sfumato ended before this work was saved. Restore it?"), titles.join('\n'));
    box->setStandardButtons(QMessageBox::Open | QMessageBox::Discard | QMessageBox::Cancel);
    box->button(QMessageBox::Open)->setText(Text::tr("&Restore"));
    box->button(QMessageBox::Discard)->setText(Text::tr("&Discard"));
    box->button(QMessageBox::Cancel)->setText(Text::tr("Ask &Next Time"));
    box->setDefaultButton(QMessageBox::Open);
    QObject::connect(box, &QMessageBox::finished, &recovery, [&shell, &recovery, records](int answer) {
        if (answer == QMessageBox::Open)
            restoreRecords(shell, recovery, records);
        if (answer == QMessageBox::Discard)
            shell.tasks.start(
                {.work = [records](const Progress&) { std::ranges::for_each(records, &RecoveryRecord::remove); }});
    });
    box->open();
}

} // namespace

void installRecoveryOffer(Shell& shell)
{
    auto* recovery = new Recovery(shell.workspace, &shell.features);
    QObject::connect(recovery, &Recovery::failed, recovery, [&shell](const QString& message) {
        showError(&shell.window, Text::tr("Unsaved work would not survive a crash just now.\n\n%1").arg(message));
    });
    shell.tasks.run(
        {}, recovery, [](const Progress&) { return RecoveryRecord::claimAbandoned(); },
        [&shell, recovery](const Records& records) {
            if (!records.empty())
                offerRecords(shell, *recovery, records);
        });
}

} // namespace sfumato
