#pragma once

#include "core/error.h"
#include <QFile>
#include <memory>

#include <QByteArray>

#include <functional>
#include <optional>

namespace sfumato {

/// An Error whose message begins with the name of the file at fault.
class FileError : public Error {
public:
    FileError(const QString& file, const QString& cause) : Error(file + QStringLiteral(": ") + cause) {}
};

/// Returns what `work` returns. An Error that names no file yet is thrown again as a FileError of `file`.
template <typename Work>
auto blamingFile(const QString& file, const Work& work)
{
    try {
        return work();
    } catch (const FileError&) {
        throw;
    } catch (const Error& error) {
        throw FileError(file, error.message());
    }
}

// These throw a FileError. A file of more than `limit` bytes is refused unread.
std::unique_ptr<QFile> openFile(const QString& path, qint64 limit);
QByteArray readFile(const QString& path, qint64 limit);
FileError readingFailure(const QFile& file);

/// It need not exist.
QString temporaryFolder();

/// Takes the bytes of a file, piece by piece. Throws if they cannot be stored.
using ByteSink = std::function<void(QByteArrayView)>;

/// Tells one state of a file from another. The default stands for no file.
struct FileVersion {
    qint64 size = -1;
    qint64 modified = 0;

    static FileVersion of(const QString& path);
    [[nodiscard]] bool exists() const { return size >= 0; }
    bool operator==(const FileVersion&) const = default;
};

/// What a write may replace: that version of the file alone, or without a value anything.
using Replaceable = std::optional<FileVersion>;

/// A file is in the way that the user has not agreed to replace.
class FileInTheWay : public FileError {
public:
    using FileError::FileError;
};

/// Throws FileInTheWay unless `path` is free or replaceable.
void checkReplaceable(const QString& path, const Replaceable& replaceable);

/// Creates or replaces `path` in one step, with all that `produce` gives to its sink. Whatever fails, be it `produce`,
/// the disk or the process, `path` stays as it was. A failure to write is a FileError. What is in the way is judged at
/// the start and again at the very end.
void writeFile(const QString& path, const std::function<void(const ByteSink&)>& produce,
               const Replaceable& replaceable = {});
void writeFile(const QString& path, const QByteArray& content, const Replaceable& replaceable = {});

/// Whether both exist and are one file, by whatever names or links.
bool isSameFile(const QString& first, const QString& second);

} // namespace sfumato
