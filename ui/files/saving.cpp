#include "core/text.h"
#include "editor/settings.h"
#include "ui/common/messages.h"
#include "ui/files/destinations.h"
#include "ui/files/file_features.h"

#include <QFileDialog>
#include <QPushButton>

namespace sfumato {
namespace {

constexpr auto originalNoticeKey = "notices/projectHoldsOriginal";

/// Saves documents as projects, one after another, so that an earlier state can never overwrite a later one.
class ProjectSaver : public QObject {
public:
    using Callback = std::function<void()>;

    ProjectSaver(QWidget& window, Tasks& tasks, Exits& exits, QObject* parent)
        : QObject(parent), m_window(window), m_exits(exits), m_writing(tasks, TaskLane::Order::InTurn)
    {
    }

    void save(Document& document, bool askForName, const Callback& saved = {})
    {
        afterNotice(document, [=, this, &document] {
            if (askForName || document.projectPath().isEmpty())
                chooseFile(document, saved);
            else
                saveTo(document, {document.projectPath(), document.original()}, saved);
        });
    }

private:
    struct Target {
        QString path;
        Original original;
        std::optional<FileVersion>
            agreed; ///< Without it, only what the document itself last read or wrote is replaced.
    };

    static QString refusal() { return Text::tr("The project was not saved."); }
    static QString titleOf(const Target& target)
    {
        return Text::tr("Saving %1").arg(QFileInfo(target.path).fileName());
    }

    void afterNotice(Document& document, const Callback& proceed)
    {
        if (setting(originalNoticeKey).toBool()) {
            proceed();
            return;
        }
        QMessageBox* box = messageBox(
            &m_window, QMessageBox::Information, Text::tr("A project still contains the unblurred original."),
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
        auto* dialog = new QFileDialog(&m_window, Text::tr("Save Project"), folder.path(),
                                       Text::tr("Sfumato projects (*.%1)").arg(projectExtension));
        const QString linking = Text::tr("Sfumato projects that link to the original (*.%1)").arg(projectExtension);
        if (!document.source().file.lastingPath().isEmpty())
            dialog->setNameFilters(dialog->nameFilters() << linking);
        if (document.original() == Original::Linked)
            dialog->selectNameFilter(linking);
        dialog->setAttribute(Qt::WA_DeleteOnClose);
        dialog->setAcceptMode(QFileDialog::AcceptSave);
        // The name is complete only afterwards, and the question has to be about that name.
        dialog->setOption(QFileDialog::DontConfirmOverwrite);
        dialog->selectFile(unusedName(folder, stemOf(document), projectExtension));
        connect(dialog, &QDialog::accepted, &document, [=, this, &document] {
            QString path = dialog->selectedFiles().first();
            if (!path.endsWith('.' + projectExtension, Qt::CaseInsensitive))
                path += '.' + projectExtension;
            const Original original = dialog->selectedNameFilter() == linking ? Original::Linked : Original::Held;
            confirmReplacing(m_window, path, document, [=, this, &document](FileVersion agreed) {
                saveTo(document, {path, original, agreed}, saved);
            });
        });
        dialog->open();
    }

    void saveTo(Document& document, const Target& target, const Callback& saved)
    {
        m_exits.leave(document, *this,
                      {.title = titleOf(target), .refusal = refusal(), .proceed = [=, this](const Snapshot& snapshot) {
                           write(snapshot, target, saved);
                       }});
    }

    void write(const Snapshot& snapshot, const Target& target, const Callback& saved)
    {
        const auto replaceable = std::make_shared<FileVersion>();
        const auto work = [=](const Progress& progress) -> std::optional<FileVersion> {
            try {
                snapshot.writeProject(target.path, *replaceable, target.original, progress);
            } catch (const FileInTheWay&) {
                return std::nullopt;
            }
            return FileVersion::of(target.path);
        };
        Task task = taskFor(titleOf(target), work, [=, this](const std::optional<FileVersion>& written) {
            written ? finish(snapshot, target, *written, saved) : askAboutConflict(snapshot, target, saved);
        });
        // Only then is it known what a save before this one has written.
        task.begun = [=, this] {
            *replaceable =
                target.agreed.value_or(snapshot.document() ? snapshot.document()->projectVersion() : m_lastWritten);
        };
        m_writing.start(m_exits.guarded(task, refusal()));
    }

    void finish(const Snapshot& snapshot, const Target& target, FileVersion version, const Callback& saved)
    {
        m_lastWritten = version;
        if (Document* document = snapshot.document()) {
            document->setProjectFile(target.path, version, target.original);
            document->markSaved(snapshot.recipe());
        }
        rememberDestination(target.path);
        m_exits.report(snapshot, Text::tr("Saved %1").arg(QDir::toNativeSeparators(target.path)));
        if (saved)
            saved();
    }

    void askAboutConflict(const Snapshot& snapshot, const Target& target, const Callback& saved)
    {
        QMessageBox* box =
            messageBox(&m_window, QMessageBox::Warning,
                       Text::tr("“%1” was changed elsewhere.").arg(QFileInfo(target.path).fileName()),
                       Text::tr("Another window or program has saved it. Replacing it loses those changes."));
        const QAbstractButton* replace = box->addButton(Text::tr("&Replace"), QMessageBox::DestructiveRole);
        QPushButton* rename = box->addButton(Text::tr("Save &As…"), QMessageBox::AcceptRole);
        rename->setEnabled(snapshot.document() != nullptr);
        box->addButton(QMessageBox::Cancel);
        box->setDefaultButton(rename);
        connect(box, &QMessageBox::finished, this, [=, this, theirs = FileVersion::of(target.path)] {
            if (box->clickedButton() == replace)
                write(snapshot, {target.path, target.original, theirs}, saved);
            else if (box->clickedButton() == rename && snapshot.document())
                chooseFile(*snapshot.document(), saved);
            else
                m_exits.refuse(refusal(), {});
        });
        box->open();
    }

    QWidget& m_window;
    Exits& m_exits;
    FileVersion m_lastWritten;
    TaskLane m_writing;
};

} // namespace

void installSaving(Commands& commands, Workspace& workspace, Exits& exits, Closer& closer)
{
    auto* saver = new ProjectSaver(commands.window(), workspace.tasks(), exits, &commands);
    closer.setSaver([saver](Document& document, const auto& saved) { saver->save(document, false, saved); });
    commands.add({.id = "file.save",
                  .text = Text::tr("&Save Project"),
                  .help = Text::tr("Keep the original and all its steps in one file, to go on later"),
                  .keys = standardKeys(QKeySequence::Save),
                  .group = 20},
                 [saver, &workspace] { saver->save(*workspace.current(), false); });
    commands.add({.id = "file.saveAs",
                  .text = Text::tr("Save Project &As…"),
                  .help = Text::tr("Save the project under another name"),
                  .keys = standardKeys(QKeySequence::SaveAs, {QKeySequence("Ctrl+Shift+S")}),
                  .group = 20},
                 [saver, &workspace] { saver->save(*workspace.current(), true); });
}

} // namespace sfumato
