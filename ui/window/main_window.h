#pragma once

#include "ui/shell/closer.h"
#include "ui/shell/commands.h"
#include "ui/shell/exits.h"
#include "ui/shell/opener.h"

namespace sfumato {

class Canvas;
class MaskEditor;
class StepPanel;
class WelcomePage;

/// The editor's window: it owns the parts, gives each feature those that it needs, takes drops, and remembers its
/// layout.
class MainWindow : public QMainWindow {
    Q_OBJECT
public:
    MainWindow();
    ~MainWindow() override;

    [[nodiscard]] Workspace& workspace() { return m_workspace; }
    [[nodiscard]] Opener& opener() { return m_opener; }
    [[nodiscard]] Commands& commands() { return *m_commands; }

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
    void installFeatures(StepPanel& stepPanel, MaskEditor& masks);
    void buildCentre(MaskEditor& masks);
    void restoreLayout();
    void showTitle();

    Workspace m_workspace;
    std::unique_ptr<Commands> m_commands;
    Announcer m_announcer;
    Exits m_exits;
    Opener m_opener;
    Closer m_closer;
    Canvas* m_canvas;
    WelcomePage* m_welcome = nullptr;
};

} // namespace sfumato
