#include "ui/files/size_estimate.h"

#include "editor/failure.h"
#include "ui/shell/tasks.h"

namespace sfumato {

SizeEstimate::SizeEstimate(Tasks& tasks, BackendChoice backend, Source source, Recipe recipe)
    : m_tasks(tasks), m_engine(std::make_shared<Engine>(backend)), m_source(std::move(source)),
      m_recipe(std::move(recipe))
{
    m_pause.setSingleShot(true);
    m_pause.setInterval(150);
    connect(&m_pause, &QTimer::timeout, this, &SizeEstimate::start);
}

SizeEstimate::~SizeEstimate()
{
    if (m_running)
        m_running->request_stop();
}

void SizeEstimate::request(const ExportOptions& options)
{
    m_wanted = options;
    m_file.reset();
    if (m_running)
        m_running->request_stop();
    m_pause.start();
}

std::optional<QByteArray> SizeEstimate::fileFor(const ExportOptions& options) const
{
    return options == m_wanted ? m_file : std::nullopt;
}

void SizeEstimate::start()
{
    // Some encoders cannot be interrupted, and must not pile up.
    if (m_running) {
        m_pause.start();
        return;
    }
    struct Result {
        QByteArray file;
        std::optional<QString> failure;
    };
    const auto work = [engine = m_engine, source = m_source, recipe = m_recipe,
                       options = m_wanted](const Progress& progress) {
        Result result;
        result.failure = failureOf([&] { result.file = exportToBytes(*engine, source, recipe, options, progress); });
        return result;
    };
    m_running = m_tasks.run({}, this, work, [this](const Result& result) {
        if (std::exchange(m_running, {})->stop_requested())
            return;
        if (result.failure) {
            emit failed(*result.failure);
            return;
        }
        m_file = result.file;
        emit found(result.file.size());
    });
}

} // namespace sfumato
