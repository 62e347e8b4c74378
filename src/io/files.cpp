#include "io/files.h"

#include "core/text.h"

#include <QFileInfo>
#include <QSaveFile>

#include <filesystem>

namespace sfumato {
namespace {

void inspectUnread(const QString& path, const std::function<void(const QByteArray&)>& inspect)
{
    QFile file(path);
    const qint64 size = file.size();
    if (const uchar* mapped = file.open(QIODevice::ReadOnly) ? file.map(0, size) : nullptr)
        blamingFile(path, [&] { inspect(QByteArray::fromRawData(reinterpret_cast<const char*>(mapped), size)); });
}

} // namespace

QByteArray readFile(const QString& path, qint64 limit, const std::function<void(const QByteArray&)>& inspect)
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

    QFile file(path);
    constexpr qint64 readInAMoment = 32'000'000;
    if (file.open(QIODevice::ReadOnly) && inspect && file.size() > readInAMoment)
        inspectUnread(path, inspect);
    const QByteArray content = file.isOpen() ? file.readAll() : QByteArray();
    if (file.error() != QFile::NoError)
        throw FileError(path, Text::tr("cannot read the file: %1").arg(file.errorString()));
    return content;
}

void writeFile(const QString& path, const std::function<void(const ByteSink&)>& produce)
{
    // Renaming over a device or a pipe would remove it.
    if (const QFileInfo info(path); info.exists() && !info.isFile())
        throw FileError(path, Text::tr("cannot write here: this is a folder or a device"));

    QSaveFile file(path);
    const auto require = [&](bool succeeded) {
        if (succeeded)
            return;
        // Qt records no cause when a disk fills up in the middle of a write.
        const QString systemCause = qt_error_string();
        const bool known = file.error() != QFile::NoError && file.errorString() != QIODevice::tr("Unknown error");
        throw FileError(path, Text::tr("cannot write the file: %1").arg(known ? file.errorString() : systemCause));
    };
    require(file.open(QIODevice::WriteOnly));
    produce([&](QByteArrayView bytes) { require(file.write(bytes.data(), bytes.size()) == bytes.size()); });
    // commit() overlooks a failure of the last buffered write, and would put a cut-off file in place.
    require(file.flush());
    require(file.commit());
}

void writeFile(const QString& path, const QByteArray& content)
{
    writeFile(path, [&](const ByteSink& sink) { sink(content); });
}

bool isSameFile(const QString& first, const QString& second)
{
    const auto native = [](const QString& path) { return std::filesystem::path(path.toStdU16String()); };
    std::error_code missing;
    return std::filesystem::equivalent(native(first), native(second), missing);
}

} // namespace sfumato
