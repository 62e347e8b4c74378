#pragma once

#include "io/files.h"

#include <QTemporaryFile>

#include <stop_token>

namespace sfumato {

/// Keeps on disk the bytes of a file whose start is known only at its end. Failures are Errors that name the
/// temporary folder.
class Spool {
public:
    Spool();

    void append(QByteArrayView bytes);
    /// For a library to write to.
    [[nodiscard]] QFile& file() { return m_file; }
    /// Throws if any write has failed.
    void checkWrites() const;
    void pourInto(const ByteSink& sink, const std::stop_token& stop);

private:
    /// Remembers why a write failed, which Qt does not if a part of it was made.
    struct File : QTemporaryFile {
        bool openUnbuffered() { return open(ReadWrite | Unbuffered); }
        qint64 writeData(const char* data, qint64 size) override;

        QString writeFailure;
    };

    File m_file;
};

} // namespace sfumato
