#pragma once

#include "ui/shell/closer.h"
#include "ui/shell/opener.h"
#include "ui/shell/shell.h"

namespace sfumato {

class WelcomePage;

/// The editor's window: it owns the parts of the shell, takes drops, and remembers its layout.
class MainWindow : public QMainWindow {
    Q_OBJECT
public:
    MainWindow();
    ~MainWindow() override;

    [[nodiscard]] Shell& shell() { return m_shell; }

    /// Call before the QApplication is made.
    static void prepareApplication();

protected:
    bool focusNextPrevChild(bool next) override;
    void closeEvent(QCloseEvent* event) override;
    void dragEnterEvent(QDragEnterEvent* event) override;
    void dragMoveEvent(QDragMoveEvent* event) override;
    void dragLeaveEvent(QDragLeaveEvent* event) override;
    void dropEvent(QDropEvent* event) override;

private:
    void buildCentre();
    void restoreLayout();
    void showTitle();

    Workspace m_workspace;
    std::unique_ptr<Tasks> m_tasks;
    Commands m_commands;
    Opener m_opener;
    Closer m_closer;
    std::unique_ptr<QObject> m_features;
    Shell m_shell;
    WelcomePage* m_welcome = nullptr;
};

} // namespace sfumato
