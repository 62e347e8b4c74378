#pragma once

#include <QByteArray>
#include <QString>

#include <functional>

namespace sfumato {

/// Throws an Error that names the file and the cause. A file of more than `limit` bytes is refused unread.
QByteArray readFile(const QString& path, qint64 limit);

/// Takes the bytes of a file, piece by piece. Throws if they cannot be stored.
using ByteSink = std::function<void(QByteArrayView)>;

/// Creates or replaces `path` in one step, with all that `produce` gives to its sink. Whatever fails, be it `produce`,
/// the disk or the process, `path` stays as it was. Throws an Error that names the file and the cause.
void writeFile(const QString& path, const std::function<void(const ByteSink&)>& produce);
void writeFile(const QString& path, const QByteArray& content);

/// Whether both exist and are one file, by whatever names or links.
bool isSameFile(const QString& first, const QString& second);

} // namespace sfumato
