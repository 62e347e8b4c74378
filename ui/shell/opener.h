#pragma once

#include "io/project.h"

#include <QWidget>

#include <deque>

class QMimeData;

namespace sfumato {

class Tasks;
class Workspace;

/// Brings pictures and projects into the workspace, each as a document of its own, in the order asked for. They are
/// read off the GUI thread, and one that fails gets a message and changes nothing.
class Opener : public QObject {
    Q_OBJECT
public:
    /// Returns whether it has dealt with the file, which then is not opened as a picture. May throw an Error.
    using FileHandler = std::function<bool(const QString& path)>;

    Opener(QWidget& window, Workspace& workspace, Tasks& tasks);

    /// Offers every file that is opened, dropped or pasted to `handler` first, once the files before it are open.
    void addFileHandler(FileHandler handler) { m_handlers.push_back(std::move(handler)); }

    void openFiles(const QStringList& paths);
    /// Opens what was dropped or pasted: files, image data or data: URLs. Explains why it cannot open anything else.
    void openData(const QMimeData& data, const QString& name);
    void openSample();

    /// Whether openData() would open or explain something, judged without fetching the data.
    static bool isWorthDropping(const QMimeData& data);

signals:
    void fileOpened(const QString& path);

private:
    struct Pending {
        QString name;
        QString path; ///< Empty if it is no file.
        std::function<Project()> read;
        bool disposable = false; ///< Nothing is lost if it is closed unchanged.
    };

    void enqueue(Pending pending);
    void startNext();
    bool openImageData(const QMimeData& data, const QString& name);

    QWidget& m_window;
    Workspace& m_workspace;
    Tasks& m_tasks;
    std::vector<FileHandler> m_handlers;
    std::deque<Pending> m_queue;
    bool m_reading = false;
};

} // namespace sfumato
