#pragma once

#include <stop_token>
#include <thread>

namespace sfumato {

/// While it lives, Ctrl+C and other requests to end the process become a stop request, so that work unwinds and
/// removes what it has half written. Its destructor then ends the process by that signal. A second one ends it at once.
class Interruption {
public:
    Interruption();
    ~Interruption();

    [[nodiscard]] std::stop_token token() const { return m_stop.get_token(); }

private:
    std::stop_source m_stop;
    std::jthread m_watcher;
};

} // namespace sfumato
