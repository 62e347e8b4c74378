#include "editor/showing/render_service.h"

#include "detect/text/read_text.h"

namespace sfumato {

RenderService::RenderService(Engine& engine, Tasks& tasks, BackendChoice choice)
    : m_engine(engine), m_choice(choice), m_upkeep(tasks, TaskLane::Order::InTurn)
{
    connect(&tasks, &Tasks::taskEnded, this, &RenderService::followBackend);
    choose(choice);
}

void RenderService::choose(BackendChoice choice)
{
    m_choice = choice;
    m_engine.choose(choice);
    // What keeps it from starting keeps the canvas from rendering too, which says so.
    m_upkeep.start({.work = [&engine = m_engine](const Progress&) { engine.backend(); },
                    .done = [this] { followBackend(); },
                    .failed = [](const QString&) {}});
    emit chosen();
}

void RenderService::clearCache()
{
    m_upkeep.start({.work = [&engine = m_engine](const Progress&) {
        engine.clearCache();
        releaseTextReaders();
    }});
}

void RenderService::followBackend()
{
    const std::optional<BackendInfo> now = m_engine.lastBackend();
    if (std::exchange(m_backend, now) != now)
        emit backendChanged(*now);
}

} // namespace sfumato
