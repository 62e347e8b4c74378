#pragma once

#include "editor/tasks.h"
#include "recipe/presets.h"
#include "recipe/recipe.h"
#include "ui/shell/announcer.h"

#include <QObject>

namespace sfumato {

/// Adds to and removes from the user's own presets, and asks before anything is lost.
class OwnPresets : public QObject {
    Q_OBJECT
public:
    OwnPresets(QWidget& window, Tasks& tasks, const Announcer& announcer, QObject* parent);

    /// Asks whether to keep the words that it hides, and for a name.
    void save(const Recipe& stack);
    /// Asks for a stack file, and keeps it under its file's name if that is free.
    void import();
    void remove(const Preset& preset);

signals:
    /// `added` is empty after a removal.
    void changed(const QString& added);

private:
    void askForName(const Recipe& stack, const QString& suggestedName);
    void saveAs(const Recipe& stack, const QString& name);
    void write(const Recipe& stack, const QString& name);

    QWidget& m_window;
    const Announcer& m_announcer;
    TaskLane m_files;
};

} // namespace sfumato
