#pragma once

#include "editor/tasks.h"
#include "jobs/film.h"

#include <QObject>

namespace sfumato {

class Document;

/// Which frame of an animation, or which page, a document shows. It follows the recipe, a moment behind.
class Playhead : public QObject {
    Q_OBJECT

public:
    Playhead(Document& document, Tasks& tasks);

    [[nodiscard]] std::shared_ptr<Film> film() const { return m_film; }
    /// The frame that was last asked for, from 0.
    [[nodiscard]] int index() const { return m_index; }
    void moveTo(int index);
    [[nodiscard]] const Shot& shot() const { return m_shot; }
    [[nodiscard]] bool isSettled() const { return m_shooting.isIdle(); }

signals:
    void moved();
    void shotChanged();

private:
    void follow();

    Document& m_document;
    std::shared_ptr<Film> m_film;
    int m_index = 0;
    Shot m_shot;
    TaskLane m_shooting;
};

} // namespace sfumato
