#pragma once

#include "jobs/export.h"

#include <QObject>
#include <QTimer>

namespace sfumato {

class Tasks;

/// Finds the size of an export by making it in memory, off the GUI thread, for the newest options only.
class SizeEstimate : public QObject {
    Q_OBJECT
public:
    SizeEstimate(Tasks& tasks, BackendChoice backend, Source source, Recipe recipe);
    ~SizeEstimate() override;

    void request(const ExportOptions& options);
    /// The finished file, if it has been made with these options.
    [[nodiscard]] std::optional<QByteArray> fileFor(const ExportOptions& options) const;

signals:
    void found(qint64 bytes);
    void failed(const QString& message);

private:
    void start();

    Tasks& m_tasks;
    std::shared_ptr<Engine> m_engine;
    Source m_source;
    Recipe m_recipe;
    ExportOptions m_wanted;
    std::optional<QByteArray> m_file;
    std::optional<std::stop_source> m_running;
    QTimer m_pause;
};

} // namespace sfumato
