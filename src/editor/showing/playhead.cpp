#include "editor/showing/playhead.h"

#include "editor/document.h"

namespace sfumato {

Playhead::Playhead(Document& document, Tasks& tasks)
    : m_document(document), m_film(std::make_shared<Film>(document.source())),
      m_shot{document.source(), document.recipe(), document.finder(), 0}, m_shooting(tasks, TaskLane::Order::NewestNext)
{
    connect(&document, &Document::recipeChanged, this, &Playhead::follow);
    follow();
}

void Playhead::moveTo(int index)
{
    index = std::clamp(index, 0, m_film->source().frames.count() - 1);
    if (std::exchange(m_index, index) == index)
        return;
    follow();
    emit moved();
}

void Playhead::follow()
{
    const auto shoot = [film = m_film, recipe = m_document.recipe(), index = m_index](const Progress& progress) {
        return film->shot(recipe, index, progress);
    };
    Task task = taskFor(tr("Preparing frame %1").arg(m_index + 1), shoot, [this](const Shot& shot) {
        m_shot = shot;
        emit shotChanged();
    });
    // What is exported must be the frame that is still on the canvas.
    task.ended = [this] {
        if (isSettled() && std::exchange(m_index, m_shot.index()) != m_shot.index())
            emit moved();
    };
    task.isExpendable = true;
    m_shooting.start(task);
}

} // namespace sfumato
