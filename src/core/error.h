#pragma once

#include <QString>

#include <stdexcept>
#include <stop_token>

namespace sfumato {

/// A failure to tell the user about. The message is plain text that names the subject, the cause and what is allowed.
class Error : public std::runtime_error {
public:
    explicit Error(const QString& message) : std::runtime_error(message.toStdString()) {}
    [[nodiscard]] QString message() const { return QString::fromUtf8(what()); }
};

/// A wrong request, such as an unknown filter or a value out of range, as opposed to a file or device that failed.
class UsageError : public Error {
public:
    using Error::Error;
};

/// The graphics device is missing, failed or ran out of memory. The same work may succeed on the CPU.
class DeviceError : public Error {
public:
    using Error::Error;
};

/// Unwinds work whose result is no longer wanted.
class Cancelled : public std::exception {};

inline void throwIfStopped(const std::stop_token& stop)
{
    if (stop.stop_requested())
        throw Cancelled();
}

} // namespace sfumato
