#pragma once

#include "core/image.h"

#include <condition_variable>
#include <exception>
#include <mutex>
#include <stop_token>

namespace sfumato {

/// An image that one thread fills from the top while others already read its finished rows.
/// It lets decoding, rendering and encoding overlap.
class ProgressiveImage {
public:
    ProgressiveImage(Image image, int finishedRows);

    /// Only rows that `waitForRows` has confirmed may be read.
    [[nodiscard]] const Image& image() const { return m_image; }
    /// Differs between any two images of one process; caches use it in place of the pixels.
    [[nodiscard]] quint64 id() const { return m_id; }

    [[nodiscard]] int finishedRows() const;
    void publish(int finishedRows);
    /// Every wait for an unfinished row throws `cause` from now on.
    void fail(std::exception_ptr cause);

    /// Returns once the first `count` rows are finished. Throws the writer's failure, or Cancelled.
    void waitForRows(int count, const std::stop_token& stop = {}) const;

private:
    Image m_image;
    quint64 m_id;
    mutable std::mutex m_mutex;
    mutable std::condition_variable_any m_changed;
    int m_finishedRows;
    std::exception_ptr m_failure;
};

} // namespace sfumato
