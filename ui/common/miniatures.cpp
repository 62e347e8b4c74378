#include "ui/common/miniatures.h"

#include "editor/failure.h"
#include "model/geometry.h"
#include "ui/shell/shell.h"

namespace sfumato {

Miniatures::Miniatures(Shell& shell, QObject* parent) : QObject(parent), m_shell(shell)
{
    // Dropping the engine frees its cache without waiting for a render, as clearing it would.
    const auto dropEngine = [this] { m_engine.reset(); };
    connect(&shell.workspace, &Workspace::currentChanged, this, [this] { m_jobs.clear(); });
    connect(&shell.workspace, &Workspace::backendChanged, this, dropEngine);
    connect(&shell.workspace, &Workspace::removed, this, dropEngine);
}

void Miniatures::request(std::deque<Job> jobs, QSize bounds)
{
    m_jobs = std::move(jobs);
    m_bounds = bounds;
    startNext();
}

void Miniatures::startNext()
{
    const QPointer document = m_shell.workspace.current();
    if (m_busy || m_jobs.empty() || !document)
        return;
    if (!m_engine)
        m_engine = std::make_shared<Engine>(m_shell.workspace.backend());
    const Job job = std::move(m_jobs.front());
    m_jobs.pop_front();

    const auto render = [engine = m_engine, picture = document->source().picture, makeRecipe = job.recipe,
                         bounds = m_bounds](const Progress& progress) {
        QImage image;
        const auto failure = failureOf([&] {
            const Recipe recipe = makeRecipe();
            const QSize whole = outputSize(picture.size(), recipe);
            const QSize size = whole.scaled(bounds, Qt::KeepAspectRatio).boundedTo(whole).expandedTo({1, 1});
            image = engine->render(ViewRequest{picture, recipe, size, {{}, size}, true}, progress.stop).toQImage();
        });
        return std::pair{image, failure.value_or(QString())};
    };
    m_busy = true;
    m_shell.tasks.run({}, this, render, [this, document, done = job.done](const std::pair<QImage, QString>& result) {
        m_busy = false;
        if (document && document == m_shell.workspace.current())
            done(result.first, result.second);
        startNext();
    });
}

} // namespace sfumato
