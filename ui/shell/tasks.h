#pragma once

#include "core/progress.h"

#include <QPointer>
#include <QThreadPool>
#include <QTimer>
#include <QWidget>

#include <list>

class QLabel;
class QProgressBar;

namespace sfumato {

struct Task {
    /// Plain text, as "Exporting cat.jpg". A task without one is not shown, and does not hold up closing.
    QString title;
    /// Runs on another thread, so it must own all that it reads. It is destroyed on the GUI thread, and may therefore
    /// hold an Engine. What it throws is shown to the user.
    std::function<void(const Progress&)> work;
    /// Runs on the GUI thread after the work has succeeded.
    std::function<void()> done;
    /// Runs on the GUI thread last, whether the work succeeded, failed or was cancelled.
    std::function<void()> ended;
    /// If given and destroyed meanwhile, the work goes on, but neither `done` nor `ended` is called.
    QObject* context = nullptr;
};

/// Runs long work off the GUI thread. As a widget, it shows the newest task's progress and a Cancel button.
class Tasks : public QWidget {
    Q_OBJECT
public:
    Tasks();
    /// Cancels all work and waits for it to stop.
    ~Tasks() override;

    /// The result cancels the task.
    std::stop_source start(Task task);

    /// For work with a result: `done` receives what `work(progress)` returned.
    template <typename Work, typename Done>
    std::stop_source run(const QString& title, QObject* context, const Work& work, const Done& done)
    {
        auto result = std::make_shared<std::optional<std::invoke_result_t<Work, const Progress&>>>();
        return start({.title = title,
                      .work = [result, work](const Progress& progress) { result->emplace(work(progress)); },
                      .done = [result, done] { done(std::move(**result)); },
                      .context = context});
    }

    [[nodiscard]] bool isIdle() const { return m_running.empty(); }
    /// Of the tasks that are shown, oldest first.
    [[nodiscard]] QStringList titles() const;

signals:
    void taskEnded();

private:
    struct Running {
        Task task;
        QPointer<QObject> context;
        std::stop_source stop;
        std::atomic<double> fraction = 0;
        std::optional<QString> failure;
        bool succeeded = false;
    };

    void finish(std::list<Running>::iterator running);
    [[nodiscard]] Running* shownTask();
    void showProgress();

    QLabel* m_title;
    QProgressBar* m_bar;
    QTimer m_refresh;
    std::list<Running> m_running;
    QThreadPool m_threads;
};

} // namespace sfumato
