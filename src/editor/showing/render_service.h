#pragma once

#include "editor/tasks.h"
#include "engine/engine.h"

namespace sfumato {

/// The editor's one Engine, with one OpenGL context and one cache, and what the window needs to know about it.
class RenderService : public QObject {
    Q_OBJECT

public:
    /// Starts the back end, so that it is ready by the time a picture is decoded. `engine` must outlive `tasks`.
    RenderService(Engine& engine, Tasks& tasks, BackendChoice choice);

    /// For the work of tasks.
    [[nodiscard]] Engine& engine() const { return m_engine; }

    [[nodiscard]] BackendChoice choice() const { return m_choice; }
    /// Choosing the same again retries a graphics card that has failed.
    void choose(BackendChoice choice);
    /// Empty until the back end has started.
    [[nodiscard]] const std::optional<BackendInfo>& backend() const { return m_backend; }

    /// Gives the engine's memory back.
    void clearCache();

signals:
    void chosen();
    void backendChanged(const sfumato::BackendInfo& backend);

private:
    void followBackend();

    Engine& m_engine;
    BackendChoice m_choice;
    std::optional<BackendInfo> m_backend;
    TaskLane m_upkeep;
};

} // namespace sfumato
