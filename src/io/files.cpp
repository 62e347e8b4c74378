#include "io/files.h"

#include "core/text.h"

#include <QFileInfo>
#include <QSaveFile>

#include <QDir>
#include <QUuid>
#include <filesystem>

namespace sfumato {
namespace {

std::filesystem::path nativePath(const QString& path)
{
    return path.toStdU16String();
}

/// Renaming replaces whatever is there, so the name is first claimed by the one call that fails if it is taken.
void renameUnlessTaken(const QString& finished, const QString& path)
{
    QFile claim(path);
    std::error_code failure;
    const bool isClaimed = claim.open(QIODevice::WriteOnly | QIODevice::NewOnly);
    const QString refusal = claim.errorString();
    claim.close();
    if (isClaimed)
        std::filesystem::rename(nativePath(finished), nativePath(path), failure);
    if (isClaimed && !failure)
        return;

    QFile::remove(finished);
    if (isClaimed)
        claim.remove();
    checkReplaceable(path, FileVersion());
    throw FileError(
        path,
        Text::tr("cannot write the file: %1").arg(isClaimed ? QString::fromStdString(failure.message()) : refusal));
}

} // namespace

std::unique_ptr<QFile> openFile(const QString& path, qint64 limit)
{
    const QFileInfo info(path);
    if (!info.exists() && path.contains(QChar::ReplacementCharacter))
        throw FileError(path, Text::tr("the name is not valid UTF-8; rename the file"));
    if (!info.exists())
        throw FileError(path, Text::tr("there is no such file"));
    if (!info.isFile())
        throw FileError(path,
                        info.isDir() ? Text::tr("this is a folder, not a file") : Text::tr("not an ordinary file"));
    if (info.size() > limit)
        throw FileError(path, Text::tr("the file is larger than the limit of %1 MB").arg(limit / 1'000'000));

    auto file = std::make_unique<QFile>(path);
    if (!file->open(QIODevice::ReadOnly | QIODevice::Unbuffered))
        throw readingFailure(*file);
    return file;
}

QByteArray readFile(const QString& path, qint64 limit)
{
    const std::unique_ptr<QFile> file = openFile(path, limit);
    const QByteArray content = file->readAll();
    if (file->error() != QFile::NoError)
        throw readingFailure(*file);
    return content;
}

FileError readingFailure(const QFile& file)
{
    return {file.fileName(), Text::tr("cannot read the file: %1").arg(file.errorString())};
}

QString temporaryFolder()
{
    // For a folder that is not there Qt gives no name, and would then use the root.
    return QDir::tempPath().isEmpty() ? qEnvironmentVariable("TMPDIR") : QDir::tempPath();
}

FileVersion FileVersion::of(const QString& path)
{
    const QFileInfo info(path);
    if (!info.exists() && !info.isSymLink())
        return {};
    std::error_code dangling;
    return {info.size(), std::filesystem::last_write_time(nativePath(path), dangling).time_since_epoch().count()};
}

void checkReplaceable(const QString& path, const Replaceable& replaceable)
{
    if (const FileVersion now = FileVersion::of(path); replaceable && now.exists() && now != *replaceable)
        throw FileInTheWay(path, replaceable->exists() ? Text::tr("something else has changed the file meanwhile")
                                                       : Text::tr("the file exists already"));
}

void writeFile(const QString& path, const std::function<void(const ByteSink&)>& produce, const Replaceable& replaceable)
{
    // Renaming over a device or a pipe would remove it.
    if (const QFileInfo info(path); info.exists() && !info.isFile())
        throw FileError(path, Text::tr("cannot write here: this is a folder or a device"));

    checkReplaceable(path, replaceable);

    const bool mustBeNew = replaceable && !replaceable->exists();
    QSaveFile file(mustBeNew ? QFileInfo(path).dir().filePath('.' + QUuid::createUuid().toString(QUuid::Id128)) : path);
    const auto require = [&](bool succeeded) {
        if (succeeded)
            return;
        // Qt records no cause when a disk fills up in the middle of a write.
        const QString systemCause = qt_error_string();
        const bool known = file.error() != QFile::NoError && file.errorString() != QFile().errorString();
        throw FileError(path, Text::tr("cannot write the file: %1").arg(known ? file.errorString() : systemCause));
    };
    require(file.open(QIODevice::WriteOnly));
    produce([&](QByteArrayView bytes) { require(file.write(bytes.data(), bytes.size()) == bytes.size()); });
    // commit() overlooks a failure of the last buffered write, and would put a cut-off file in place.
    require(file.flush());
    checkReplaceable(path, replaceable);
    require(file.commit());
    if (mustBeNew)
        renameUnlessTaken(file.fileName(), path);
}

void writeFile(const QString& path, const QByteArray& content, const Replaceable& replaceable)
{
    writeFile(path, [&](const ByteSink& sink) { sink(content); }, replaceable);
}

bool isSameFile(const QString& first, const QString& second)
{
    std::error_code missing;
    return std::filesystem::equivalent(nativePath(first), nativePath(second), missing);
}

} // namespace sfumato
