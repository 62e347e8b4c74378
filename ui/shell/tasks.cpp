#include "ui/shell/tasks.h"

#include "editor/failure.h"
#include "ui/common/messages.h"

#include <QBoxLayout>
#include <QElapsedTimer>
#include <QLabel>
#include <QProgressBar>
#include <QToolButton>

namespace sfumato {

Tasks::Tasks() : m_title(plainLabel()), m_bar(new QProgressBar)
{
    m_bar->setTextVisible(false);
    m_bar->setFixedSize(120, 8);
    m_bar->setAccessibleName(tr("Progress"));
    auto* cancel = new QToolButton;
    cancel->setObjectName("cancelTask");
    cancel->setText(tr("Cancel"));
    cancel->setAutoRaise(true);
    connect(cancel, &QToolButton::clicked, this, [this] {
        if (Running* running = shownTask())
            running->stop.request_stop();
    });

    auto* row = new QHBoxLayout(this);
    row->setContentsMargins({});
    row->addWidget(m_title);
    row->addWidget(m_bar);
    row->addWidget(cancel);
    hide();

    // Tasks mostly wait for the engine's or the codecs' threads, so a long one must not keep a short one queued.
    m_threads.setMaxThreadCount(16);
    // A thread keeps the engine's scratch memory for as long as it lives.
    m_threads.setExpiryTimeout(500);
    connect(&m_refresh, &QTimer::timeout, this, &Tasks::showProgress);
}

Tasks::~Tasks()
{
    for (Running& running : m_running)
        running.stop.request_stop();
    m_threads.waitForDone();
}

std::stop_source Tasks::start(Task task)
{
    const auto running = m_running.emplace(m_running.end());
    running->context = task.context ? task.context : this;
    running->task = std::move(task);
    m_threads.start([this, running] {
        running->failure = failureOf([&] {
            running->task.work({running->stop.get_token(), [&](double fraction) { running->fraction = fraction; }});
            running->succeeded = true;
        });
        QMetaObject::invokeMethod(this, [this, running] { finish(running); }, Qt::QueuedConnection);
    });
    if (!m_refresh.isActive())
        m_refresh.start(200);
    return running->stop;
}

QStringList Tasks::titles() const
{
    QStringList list;
    for (const Running& running : m_running) {
        if (!running.task.title.isEmpty())
            list.append(running.task.title);
    }
    return list;
}

void Tasks::finish(std::list<Running>::iterator running)
{
    std::list<Running> finished;
    finished.splice(finished.end(), m_running, running);
    if (running->failure)
        showError(this, *running->failure);
    if (running->succeeded && running->context && running->task.done)
        reportingErrors(this, running->task.done);
    if (running->context && running->task.ended)
        running->task.ended();
    if (isVisible())
        showProgress();
    emit taskEnded();
}

Tasks::Running* Tasks::shownTask()
{
    const auto newest = std::find_if(m_running.rbegin(), m_running.rend(), [](const Running& running) {
        return !running.task.title.isEmpty() && !running.stop.stop_requested();
    });
    return newest == m_running.rend() ? nullptr : &*newest;
}

void Tasks::showProgress()
{
    const Running* running = shownTask();
    setVisible(running != nullptr);
    if (!running) {
        m_refresh.stop();
        return;
    }
    constexpr int widest = 260;
    m_title->setText(fontMetrics().elidedText(running->task.title, Qt::ElideMiddle, widest));
    // The bar repaints the window at once. With software OpenGL that is dear, and must leave the cores to the task.
    QElapsedTimer painting;
    painting.start();
    m_bar->setValue(qRound(100 * running->fraction));
    m_refresh.setInterval(static_cast<int>(100 + 5 * painting.elapsed()));
}

} // namespace sfumato
