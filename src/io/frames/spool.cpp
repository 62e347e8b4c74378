#include "io/frames/spool.h"

#include "core/progress.h"
#include "core/text.h"

#include <QDir>

namespace sfumato {
namespace {

Error temporaryFolderFailure(const QString& cause)
{
    return Error(Text::tr("the temporary folder %1 cannot hold the frames meanwhile: %2")
                     .arg(QDir::toNativeSeparators(temporaryFolder()), cause));
}

} // namespace

Spool::Spool()
{
    m_file.setFileTemplate(QDir(temporaryFolder()).absoluteFilePath("sfumato-XXXXXX"));
    if (!m_file.openUnbuffered())
        throw temporaryFolderFailure(m_file.errorString());
    // Without a name, nothing is left of it however the program ends.
    m_file.setAutoRemove(!QFile::remove(m_file.fileName()));
}

void Spool::append(QByteArrayView bytes)
{
    m_file.write(bytes.data(), bytes.size());
    checkWrites();
}

void Spool::checkWrites() const
{
    if (!m_file.writeFailure.isEmpty())
        throw temporaryFolderFailure(m_file.writeFailure);
}

void Spool::pourInto(const ByteSink& sink, const std::stop_token& stop)
{
    checkWrites();
    m_file.seek(0);
    while (!m_file.atEnd()) {
        throwIfStopped(stop);
        const QByteArray piece = m_file.read(1 << 20);
        if (piece.isEmpty())
            throw temporaryFolderFailure(m_file.errorString());
        sink(piece);
    }
}

qint64 Spool::File::writeData(const char* data, qint64 size)
{
    const qint64 written = QTemporaryFile::writeData(data, size);
    if (written != size && writeFailure.isEmpty())
        writeFailure = qt_error_string();
    return written;
}

} // namespace sfumato
