#include "core/text.h"
#include "editor/settings.h"
#include "ui/common/messages.h"
#include "ui/files/destinations.h"
#include "ui/files/file_features.h"
#include "ui/shell/closer.h"

#include <QFileDialog>

#include <deque>

namespace sfumato {
namespace {

constexpr auto originalNoticeKey = "notices/projectHoldsOriginal";

/// Saves documents as projects, one after another, so that an earlier state can never overwrite a later one.
class ProjectSaver : public QObject {
public:
    using Callback = std::function<void()>;

    explicit ProjectSaver(Shell& shell) : QObject(&shell.features), m_shell(shell) {}

    void save(Document& document, bool askForName, const Callback& saved = {})
    {
        afterNotice(document, [=, this, &document] {
            if (askForName || document.projectPath().isEmpty())
                chooseFile(document, saved);
            else
                enqueue(document, document.projectPath(), saved);
        });
    }

private:
    void afterNotice(Document& document, const Callback& proceed)
    {
        if (setting(originalNoticeKey).toBool()) {
            proceed();
            return;
        }
        QMessageBox* box = messageBox(
            &m_shell.window, QMessageBox::Information, Text::tr("A project still contains the unblurred original."),
            Text::tr("That keeps every step editable, but anyone who has the file can see what you blurred or "
                     "redacted. To share a picture, use Export."));
        box->setStandardButtons(QMessageBox::Save | QMessageBox::Cancel);
        connect(box, &QMessageBox::finished, &document, [proceed](int answer) {
            if (answer != QMessageBox::Save)
                return;
            setSetting(originalNoticeKey, true);
            proceed();
        });
        box->open();
    }

    void chooseFile(Document& document, const Callback& saved)
    {
        const QDir folder = suggestedFolder(&document);
        auto* dialog = new QFileDialog(&m_shell.window, Text::tr("Save Project"), folder.path(),
                                       Text::tr("Sfumato projects (*.%1)").arg(projectExtension));
        dialog->setAttribute(Qt::WA_DeleteOnClose);
        dialog->setAcceptMode(QFileDialog::AcceptSave);
        // The name is complete only afterwards, and the question has to be about that name.
        dialog->setOption(QFileDialog::DontConfirmOverwrite);
        dialog->selectFile(unusedName(folder, stemOf(document), projectExtension));
        connect(dialog, &QDialog::accepted, &document, [=, this, &document] {
            QString path = dialog->selectedFiles().first();
            if (!path.endsWith('.' + projectExtension, Qt::CaseInsensitive))
                path += '.' + projectExtension;
            confirmReplacing(m_shell.window, path, document, [=, this, &document] { enqueue(document, path, saved); });
        });
        dialog->open();
    }

    void enqueue(Document& document, const QString& path, const Callback& saved)
    {
        const Source source = document.source();
        const Recipe recipe = document.recipe();
        const auto done = [=, this, open = QPointer(&document)] {
            if (open) {
                open->setProjectPath(path);
                open->markSaved(recipe);
            }
            rememberDestination(path);
            m_shell.announce(Text::tr("Saved %1").arg(QDir::toNativeSeparators(path)));
            if (saved)
                saved();
        };
        m_queue.push_back({.title = Text::tr("Saving %1").arg(QFileInfo(path).fileName()),
                           .work = [=](const Progress&) { saveProject(path, source, recipe); },
                           .done = done,
                           .ended = [this] { startNext(); },
                           .context = this});
        if (m_queue.size() == 1)
            m_shell.tasks.start(m_queue.front());
    }

    void startNext()
    {
        m_queue.pop_front();
        if (!m_queue.empty())
            m_shell.tasks.start(m_queue.front());
    }

    Shell& m_shell;
    std::deque<Task> m_queue; ///< The first is running.
};

} // namespace

void installSaving(Shell& shell)
{
    auto* saver = new ProjectSaver(shell);
    shell.closer.setSaver([saver](Document& document, const auto& saved) { saver->save(document, false, saved); });
    shell.commands.add({.id = "file.save",
                        .text = Text::tr("&Save Project"),
                        .help = Text::tr("Keep the original and all its steps in one file, to go on later"),
                        .keys = standardKeys(QKeySequence::Save),
                        .group = 20},
                       [saver, &shell] { saver->save(*shell.workspace.current(), false); });
    shell.commands.add({.id = "file.saveAs",
                        .text = Text::tr("Save Project &As…"),
                        .help = Text::tr("Save the project under another name"),
                        .keys = standardKeys(QKeySequence::SaveAs, {QKeySequence("Ctrl+Shift+S")}),
                        .group = 20},
                       [saver, &shell] { saver->save(*shell.workspace.current(), true); });
}

} // namespace sfumato
