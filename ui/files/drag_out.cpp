#include "core/text.h"
#include "io/files.h"
#include "jobs/export.h"
#include "ui/files/destinations.h"
#include "ui/files/file_features.h"

#include <QApplication>
#include <QDrag>
#include <QMenu>
#include <QMimeData>
#include <QMouseEvent>
#include <QTemporaryDir>
#include <QToolButton>
#include <QUrl>

namespace sfumato {
namespace {

/// Makes a button the handle by which the result is dragged into another program, as a PNG file.
///
/// Pressing starts the export, and the drag begins once that is done: the window never waits, and the receiver never
/// gets a file that is not yet whole.
class DragHandle : public QObject {
public:
    DragHandle(Shell& shell, QToolButton& button) : QObject(&shell.features), m_shell(shell), m_button(button)
    {
        button.setCursor(Qt::OpenHandCursor);
        button.installEventFilter(this);
        connect(&shell.workspace, &Workspace::changed, this, &DragHandle::discard);
    }

protected:
    bool eventFilter(QObject* /*button*/, QEvent* event) override
    {
        const auto* mouse = dynamic_cast<const QMouseEvent*>(event);
        if (!mouse || !m_button.isEnabled())
            return false;
        if (mouse->button() == Qt::LeftButton) {
            m_pulled = false;
            m_pressedAt = mouse->pos();
            if (mouse->buttons() & Qt::LeftButton)
                prepare();
        } else if (mouse->buttons() & Qt::LeftButton) {
            m_pulled |= (mouse->pos() - m_pressedAt).manhattanLength() >= QApplication::startDragDistance();
            dragIfReady();
        }
        return false;
    }

private:
    struct Prepared {
        QString path;
        QByteArray png;
    };

    void discard()
    {
        if (m_preparing)
            std::exchange(m_preparing, {})->request_stop();
        m_prepared.reset();
    }

    void prepare()
    {
        if (m_prepared || (m_preparing && !m_preparing->stop_requested()))
            return;
        // A receiver may read its file much later, so each stays until the editor ends.
        if (!m_folder)
            m_folder = std::make_shared<QTemporaryDir>();
        const Document& document = *m_shell.workspace.current();
        const auto work = [folder = m_folder, stem = exportStem(document), source = document.source(),
                           recipe = document.recipe(),
                           engine = std::make_shared<Engine>(m_shell.workspace.backend())](const Progress& progress) {
            if (!folder->isValid())
                throw FileError(QDir::tempPath(), folder->errorString());
            const QByteArray png = exportToBytes(*engine, source, recipe, {}, progress);
            const QString path = folder->filePath(unusedName(folder->path(), stem, "png"));
            writeFile(path, png);
            return Prepared{path, png};
        };
        const auto stop = std::make_shared<std::stop_source>();
        const auto done = [this, stop](const Prepared& prepared) {
            if (stop->stop_requested())
                return;
            m_prepared = prepared;
            QTimer::singleShot(0, this, &DragHandle::dragIfReady);
        };
        m_preparing = *stop = m_shell.tasks.run(Text::tr("Preparing %1").arg(document.title()), this, work, done);
    }

    void dragIfReady()
    {
        if (!m_prepared || !std::exchange(m_pulled, false))
            return;
        auto* data = new QMimeData;
        data->setUrls({QUrl::fromLocalFile(m_prepared->path)});
        data->setData("image/png", m_prepared->png);
        auto* drag = new QDrag(&m_button);
        drag->setMimeData(data);
        drag->setPixmap(m_button.icon().pixmap(32));
        m_button.setDown(false);
        drag->exec(Qt::CopyAction);
    }

    Shell& m_shell;
    QToolButton& m_button;
    QPoint m_pressedAt;
    bool m_pulled = false; ///< The button is held, and has moved far enough.
    std::shared_ptr<QTemporaryDir> m_folder;
    std::optional<std::stop_source> m_preparing;
    std::optional<Prepared> m_prepared;
};

} // namespace

void installDragOut(Shell& shell)
{
    QAction* action = shell.commands.add(
        {.id = "file.drag",
         .text = Text::tr("&Drag Out"),
         .help = Text::tr("Drag this button into another program to hand it the finished picture"),
         .icon = "drag",
         .group = 30,
         .bar = Command::Bar::Main},
        [&shell] { shell.announce(Text::tr("Hold the button down, and drag it into another program or a folder")); });
    // A menu entry cannot be dragged; from the keyboard, Copy Picture does the same job.
    shell.commands.menu(Menu::File)->removeAction(action);
    for (QObject* object : action->associatedObjects()) {
        if (auto* button = qobject_cast<QToolButton*>(object))
            new DragHandle(shell, *button);
    }
}

} // namespace sfumato
