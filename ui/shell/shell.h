#pragma once

#include "editor/workspace.h"
#include "ui/shell/commands.h"
#include "ui/shell/tasks.h"

#include <QMainWindow>

namespace sfumato {

class Canvas;
class Closer;
class Opener;
class StepPanel;

/// The parts of the window that features build on. A feature is a function `void installNAME(Shell&)`, called from
/// ui/window/features.cpp.
///
/// The shell outlives every feature, so callbacks may keep a reference to it. Objects that are children of `features`
/// are destroyed first when the window goes, while all the parts below are still there.
struct Shell {
    QMainWindow& window;
    QObject& features;
    Workspace& workspace;
    Commands& commands;
    Tasks& tasks;
    Canvas& canvas;
    StepPanel& stepPanel;
    Opener& opener;
    Closer& closer;

    /// Docks `content`, hidden until asked for, and adds `toggle` to show and hide it. The dock is titled after the
    /// command. Panels on the left take turns.
    QDockWidget* addPanel(const Command& toggle, QWidget* content,
                          Qt::DockWidgetArea area = Qt::LeftDockWidgetArea) const;

    /// Shows plain text in the status bar for a few seconds.
    void announce(const QString& text) const;
};

} // namespace sfumato
