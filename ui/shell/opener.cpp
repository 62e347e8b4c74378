#include "ui/shell/opener.h"

#include "editor/sample_picture.h"
#include "editor/workspace.h"
#include "ui/common/messages.h"
#include "ui/shell/tasks.h"

#include <QFileInfo>
#include <QMimeData>
#include <QUrl>

namespace sfumato {
namespace {

/// The addresses that the data lists, or that its text consists of.
QList<QUrl> addressesIn(const QMimeData& data)
{
    if (data.hasUrls())
        return data.urls();
    const QString text = data.text().trimmed();
    if (QFileInfo(text).isAbsolute() && QFileInfo::exists(text))
        return {QUrl::fromLocalFile(text)};
    const QUrl url(text);
    return QStringList{"data", "file", "http", "https"}.contains(url.scheme()) ? QList{url} : QList<QUrl>();
}

/// RFC 2397: data:[type][;base64],content
QByteArray dataUrlContent(const QUrl& url)
{
    const QByteArray text = url.toEncoded();
    const qsizetype comma = text.indexOf(',');
    const QByteArray content = QByteArray::fromPercentEncoding(text.mid(comma + 1));
    return text.left(comma).toLower().endsWith(";base64") ? QByteArray::fromBase64(content) : content;
}

} // namespace

Opener::Opener(QWidget& window, Workspace& workspace, Tasks& tasks)
    : m_window(window), m_workspace(workspace), m_tasks(tasks)
{
}

void Opener::openFiles(const QStringList& paths)
{
    for (const QString& given : paths) {
        const QFileInfo file(given);
        const QString path = file.absoluteFilePath();
        enqueue({file.fileName(), path, [path] { return openProject(path); }});
    }
}

void Opener::openData(const QMimeData& data, const QString& name)
{
    const QList<QUrl> urls = addressesIn(data);
    // Browsers offer a picture's bytes along with its address; file managers may offer an icon along with the file.
    if (std::ranges::none_of(urls, &QUrl::isLocalFile) && openImageData(data, name))
        return;
    if (urls.isEmpty())
        showError(&m_window, tr("There is no picture in that. Copy or drag a picture, or a picture’s file."));
    for (const QUrl& url : urls) {
        if (url.isLocalFile()) {
            openFiles({url.toLocalFile()});
        } else if (url.scheme() == "data") {
            enqueue({name, {}, [url, name] { return Project{decodeSource(dataUrlContent(url), name)}; }});
        } else {
            showError(&m_window, tr("That is a web address, and Sfumato never uses the network. Copy the picture "
                                    "itself and paste it here, or save it and open the file."));
            return;
        }
    }
}

bool Opener::openImageData(const QMimeData& data, const QString& name)
{
    // The raw bytes keep orientation, profile and depth, which imageData() loses. The sender lists its best form first.
    const QStringList readable = readableMimeTypes();
    const QStringList offered = data.formats();
    QStringList types = offered.filter("image/png") + offered;
    types.removeIf([&](const QString& type) { return !readable.contains(type); });
    for (const QString& type : std::as_const(types)) {
        if (const QByteArray bytes = data.data(type); !bytes.isEmpty()) {
            enqueue({name, {}, [bytes, name] { return Project{decodeSource(bytes, name)}; }});
            return true;
        }
    }
    const auto image = data.imageData().value<QImage>();
    if (!image.isNull())
        enqueue({name, {}, [image, name] { return Project{sourceFromImage(image, name)}; }});
    return !image.isNull();
}

void Opener::openSample()
{
    const QString name = tr("Sample");
    enqueue({name, {}, [name] { return Project{sourceFromImage(samplePicture(), name)}; }, true});
}

bool Opener::isWorthDropping(const QMimeData& data)
{
    return data.hasUrls() || data.hasText() || data.hasImage() || !data.formats().filter("image/").isEmpty();
}

void Opener::enqueue(Pending pending)
{
    m_queue.push_back(std::move(pending));
    startNext();
}

void Opener::startNext()
{
    while (!m_reading && !m_queue.empty()) {
        const Pending next = std::move(m_queue.front());
        m_queue.pop_front();
        bool handled = true;
        reportingErrors(&m_window, [&] {
            handled = !next.path.isEmpty() &&
                      std::ranges::any_of(m_handlers, [&](const FileHandler& handler) { return handler(next.path); });
        });
        if (handled)
            continue;

        m_reading = true;
        const auto project = std::make_shared<Project>();
        const auto stop = std::make_shared<std::stop_token>();
        *stop = m_tasks
                    .start({.title = tr("Opening %1").arg(next.name),
                            .work =
                                [project, next](const Progress& progress) {
                                    *project = next.read();
                                    project->source.waitUntilDecoded(progress);
                                },
                            .done =
                                [this, project, next] {
                                    Document& document = m_workspace.add(*project);
                                    if (next.disposable)
                                        document.markSaved(document.recipe());
                                    if (!next.path.isEmpty())
                                        emit fileOpened(next.path);
                                },
                            .ended =
                                [this, stop] {
                                    if (stop->stop_requested())
                                        m_queue.clear();
                                    m_reading = false;
                                    startNext();
                                },
                            .context = this})
                    .get_token();
    }
}

} // namespace sfumato
