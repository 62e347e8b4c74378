#include "core/progressive_image.h"

#include "core/error.h"

#include <atomic>

namespace sfumato {
namespace {

quint64 nextImageId()
{
    static std::atomic<quint64> last;
    return ++last;
}

} // namespace

ProgressiveImage::ProgressiveImage(Image image, int finishedRows)
    : m_image(std::move(image)), m_id(nextImageId()), m_finishedRows(finishedRows)
{
}

int ProgressiveImage::finishedRows() const
{
    const std::scoped_lock lock(m_mutex);
    return m_finishedRows;
}

void ProgressiveImage::publish(int finishedRows)
{
    const std::scoped_lock lock(m_mutex);
    m_finishedRows = finishedRows;
    m_changed.notify_all();
}

void ProgressiveImage::fail(std::exception_ptr cause)
{
    const std::scoped_lock lock(m_mutex);
    m_failure = std::move(cause);
    m_changed.notify_all();
}

void ProgressiveImage::waitForRows(int count, const std::stop_token& stop) const
{
    std::unique_lock lock(m_mutex);
    if (!m_changed.wait(lock, stop, [&] { return m_finishedRows >= count || m_failure; }))
        throw Cancelled();
    if (m_finishedRows < count)
        std::rethrow_exception(m_failure);
}

} // namespace sfumato
