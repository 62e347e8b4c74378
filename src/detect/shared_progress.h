#pragma once

#include "core/progress.h"

#include <atomic>
#include <thread>

namespace sfumato::finding {

/// Counts jobs that several threads finish, as a stretch of a Progress. Only the thread that made it tells the
/// listener.
class SharedProgress {
public:
    SharedProgress(const Progress& progress, std::size_t jobs, double from, double to)
        : m_progress(progress), m_jobs(double(jobs)), m_from(from), m_to(to)
    {
    }

    /// Throws Cancelled.
    void finishOne()
    {
        const int done = ++m_done;
        throwIfStopped(m_progress.stop);
        if (std::this_thread::get_id() == m_owner)
            m_progress.report(std::min(m_from + (m_to - m_from) * done / m_jobs, m_to));
    }

private:
    const Progress& m_progress;
    double m_jobs;
    double m_from;
    double m_to;
    std::atomic<int> m_done = 0;
    std::thread::id m_owner = std::this_thread::get_id();
};

} // namespace sfumato::finding
