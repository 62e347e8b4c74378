#include "core/parallel.h"

#include <QThreadPool>
#include <QtConcurrentRun>

#include <atomic>
#include <mutex>

namespace sfumato {

int workerCount()
{
    static const int count = QThread::idealThreadCount();
    return count;
}

void parallelFor(int count, const std::function<void(int)>& work, int threads)
{
    // Apart from the global pool, where long jobs such as exports would starve it.
    static QThreadPool pool;

    std::atomic<int> next = 0;
    std::once_flag failed;
    std::exception_ptr failure;
    const auto drain = [&] {
        try {
            for (int index = next++; index < count; index = next++)
                work(index);
        } catch (...) {
            next = count;
            std::call_once(failed, [&] { failure = std::current_exception(); });
        }
    };

    std::vector<QFuture<void>> helpers;
    for (int helper = 1; helper < std::min(count, threads); ++helper)
        helpers.push_back(QtConcurrent::run(&pool, drain));
    drain();
    for (QFuture<void>& helper : helpers)
        helper.waitForFinished();
    if (failure)
        std::rethrow_exception(failure);
}

} // namespace sfumato
