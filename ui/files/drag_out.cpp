#include "core/text.h"
#include "system/desktop/file_transfer_portal.h"
#include "ui/files/destinations.h"
#include "ui/files/file_features.h"

#include <QApplication>
#include <QDrag>
#include <QMenu>
#include <QMimeData>
#include <QMouseEvent>
#include <QTemporaryDir>
#include <QTimer>
#include <QToolButton>

namespace sfumato {
namespace {

struct DraggedFile {
    QString path;
    QByteArray png;
    QByteArray portalKey;
};

DraggedFile prepareDraggedFile(const Snapshot& snapshot, const QTemporaryDir& folder, const QString& stem,
                               const Progress& progress)
{
    if (!folder.isValid())
        throw FileError(temporaryFolder(), folder.errorString());
    const QByteArray png = snapshot.encodePicture(ExportOptions::of({{"frames", "first"}}), progress);
    const QString path = folder.filePath(unusedName(folder.path(), stem, "png"));
    writeFile(path, png);
    return {path, png, offerThroughPortal(path, progress.stop)};
}

/// Makes a button the handle by which the result is dragged into another program, as a PNG file.
///
/// Every press goes through the door, and the drag begins once the file for that snapshot is whole: the window never
/// waits, and the receiver never gets half a file or an earlier one.
class DragHandle : public QObject {
public:
    DragHandle(QToolButton& button, Workspace& workspace, Exits& exits, QObject* parent)
        : QObject(parent), m_button(button), m_workspace(workspace), m_exits(exits),
          m_preparing(workspace.tasks(), TaskLane::Order::Newest)
    {
        button.setCursor(Qt::OpenHandCursor);
        button.installEventFilter(this);
        connect(&workspace, &Workspace::removed, this, [this](const Document& closed) {
            if (!m_snapshot || m_snapshot->document() != &closed)
                return;
            m_preparing.cancel();
            m_snapshot.reset();
            m_file.reset();
        });
    }

protected:
    bool eventFilter(QObject* /*button*/, QEvent* event) override
    {
        // A question or a failure takes the release of the mouse button.
        if (event->type() == QEvent::WindowBlocked)
            letGo();
        const auto* mouse = dynamic_cast<const QMouseEvent*>(event);
        if (!mouse || !m_button.isEnabled())
            return false;

        if (mouse->button() == Qt::LeftButton) {
            m_isHeld = mouse->buttons().testFlag(Qt::LeftButton);
            m_isPulled = false;
            m_pressedAt = mouse->pos();
            if (m_isHeld)
                press(*m_workspace.current());
        } else if (m_isHeld) {
            m_isPulled |= (mouse->pos() - m_pressedAt).manhattanLength() >= QApplication::startDragDistance();
            dragIfReady();
        }
        return false;
    }

private:
    static QString refusal() { return Text::tr("There is nothing to drag."); }

    void letGo()
    {
        m_isHeld = m_isPulled = false;
        m_button.setDown(false);
    }

    void press(Document& document)
    {
        const bool isKnown = m_snapshot && m_snapshot->document() == &document;
        m_exits.leave(document, *this,
                      {.title = Text::tr("Preparing %1").arg(document.title()),
                       .refusal = refusal(),
                       .anyway = Text::tr("Drag Anyway"),
                       .accepted = isKnown ? m_snapshot->warnings() : RedactionWarnings(),
                       .proceed = [this, number = ++m_presses, stem = exportStem(document)](const Snapshot& snapshot) {
                           m_answeredPress = number;
                           prepare(snapshot, stem);
                       }});
    }

    void prepare(const Snapshot& snapshot, const QString& stem)
    {
        if (m_snapshot && m_snapshot->showsSameAs(snapshot) && (m_file || !m_preparing.isIdle())) {
            QTimer::singleShot(0, this, &DragHandle::dragIfReady);
            return;
        }
        m_snapshot = snapshot;
        m_file.reset();
        // A receiver may read its file much later, so each stays until the editor ends.
        if (!m_folder || !QFileInfo::exists(m_folder->path()))
            m_folder = std::make_shared<QTemporaryDir>(QDir(temporaryFolder()).absoluteFilePath("Sfumato-XXXXXX"));
        const auto work = [snapshot, stem, folder = m_folder](const Progress& progress) {
            return prepareDraggedFile(snapshot, *folder, stem, progress);
        };
        const auto done = [this, snapshot](const DraggedFile& file) {
            m_file = file;
            m_exits.report(snapshot, Text::tr("Ready: drag the button into another program or a folder"));
            // A drag runs an event loop of its own.
            QTimer::singleShot(0, this, &DragHandle::dragIfReady);
        };
        m_preparing.start(
            m_exits.guarded(taskFor(Text::tr("Preparing %1").arg(snapshot.title()), work, done), refusal()));
    }

    void dragIfReady()
    {
        if (!m_file || m_answeredPress != m_presses || !m_isPulled)
            return;
        letGo();
        auto* data = new QMimeData;
        data->setUrls({QUrl::fromLocalFile(m_file->path)});
        data->setData("image/png", m_file->png);
        if (!m_file->portalKey.isEmpty())
            data->setData(fileTransferType, m_file->portalKey);
        auto* drag = new QDrag(&m_button);
        drag->setMimeData(data);
        drag->setPixmap(m_button.icon().pixmap(32));
        const Snapshot dragged = *m_snapshot;
        if (drag->exec(Qt::CopyAction) != Qt::IgnoreAction && dragged.document())
            dragged.document()->markDelivered(dragged.recipe());
    }

    QToolButton& m_button;
    Workspace& m_workspace;
    Exits& m_exits;
    QPoint m_pressedAt;
    bool m_isHeld = false;
    bool m_isPulled = false; ///< It is held, and has moved far enough.
    int m_presses = 0;
    int m_answeredPress = 0; ///< The one that `m_snapshot` is good for.
    std::optional<Snapshot> m_snapshot;
    std::optional<DraggedFile> m_file; ///< Of that snapshot.
    std::shared_ptr<QTemporaryDir> m_folder;
    TaskLane m_preparing;
};

} // namespace

void installDragOut(Commands& commands, Workspace& workspace, Exits& exits)
{
    // The press has done all there is to do, and says so when the file is ready.
    QAction* action =
        commands.add({.id = "file.drag",
                      .text = Text::tr("&Drag Out"),
                      .help = Text::tr("Drag this button into another program to hand it the finished picture"),
                      .icon = "drag",
                      .group = 30,
                      .bar = Command::Bar::Main},
                     new QAction(&commands.window()));
    // A menu entry cannot be dragged; from the keyboard, Copy Picture does the same job.
    commands.menu(Menu::File)->removeAction(action);
    for (QObject* object : action->associatedObjects()) {
        if (auto* button = qobject_cast<QToolButton*>(object))
            new DragHandle(*button, workspace, exits, &commands);
    }
}

} // namespace sfumato
