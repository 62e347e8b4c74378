#include "core/text.h"
#include "ui/files/file_features.h"

#include <QClipboard>
#include <QGuiApplication>
#include <QMimeData>

namespace sfumato {
namespace {

constexpr auto pngType = "image/png";

bool isOnWayland()
{
    return QGuiApplication::platformName().startsWith("wayland");
}

struct CopiedPicture {
    QByteArray png;
    QImage image;
};

/// Puts the finished picture on the clipboard, in sRGB, since most programs that paste ignore profiles.
///
/// The clipboard often holds the very screenshot being redacted, and a quick paste must not get that. So it is taken at
/// once, with an offer of no bytes that is filled later. It is never just cleared: GNOME would put the old content
/// back.
class Copier : public QObject {
public:
    Copier(Workspace& workspace, Exits& exits, QObject* parent)
        : QObject(parent), m_exits(exits), m_rendering(workspace.tasks(), TaskLane::Order::Newest)
    {
    }

    void copy(Document& document)
    {
        m_rendering.cancel();
        auto* promise = new QMimeData;
        promise->setData(pngType, {});
        setClipboard(promise);
        m_promise = promise;
        m_exits.leave(document, *this,
                      {.title = Text::tr("Copying %1").arg(document.title()),
                       .refusal = refusal(),
                       .anyway = Text::tr("Copy Anyway"),
                       .proceed = [this, number = ++m_copies](const Snapshot& snapshot) {
                           if (number == m_copies)
                               render(snapshot);
                       }});
    }

private:
    static QString refusal() { return Text::tr("Nothing was copied."); }

    /// GNOME ignores a second offer for one key press while the first lives.
    static void setClipboard(QMimeData* data)
    {
        QClipboard& clipboard = *QGuiApplication::clipboard();
        if (isOnWayland() && clipboard.ownsClipboard())
            clipboard.clear();
        clipboard.setMimeData(data);
    }

    void render(const Snapshot& snapshot)
    {
        // Given pixels, Qt on Wayland would encode them again for every paste, for longer than receivers wait.
        const auto work = [snapshot, offersPixels = !isOnWayland()](const Progress& progress) {
            const QByteArray png = snapshot.encodePicture(
                ExportOptions::of({{"depth", "8"}, {"profile", "srgb"}, {"metadata", "none"}, {"frames", "first"}}),
                progress);
            if (!offersPixels)
                return CopiedPicture{png};
            const Source copy = decodeSource(png, snapshot.title());
            copy.waitUntilDecoded({progress.stop});
            return CopiedPicture{png, copy.picture.pixels->image().toQImage()};
        };
        const auto done = [this, snapshot](const CopiedPicture& copy) { offer(snapshot, copy); };
        m_rendering.start(
            m_exits.guarded(taskFor(Text::tr("Copying %1").arg(snapshot.title()), work, done), refusal()));
    }

    void offer(const Snapshot& snapshot, const CopiedPicture& copy)
    {
        if (!m_promise || !QGuiApplication::clipboard()->ownsClipboard()) {
            m_exits.refuse(Text::tr("The picture was not copied, because something else took the clipboard."), {});
            return;
        }
        m_promise->setData(pngType, copy.png);
        // A new offer tells clipboard managers, which have read the empty one. On Wayland it needs the focus.
        if (!isOnWayland() || QGuiApplication::focusWindow()) {
            auto* data = new QMimeData;
            data->setData(pngType, copy.png);
            if (!copy.image.isNull())
                data->setImageData(copy.image);
            setClipboard(data);
        }
        const QSize size = snapshot.pictureSize();
        m_exits.reportDelivery(snapshot, Text::tr("Copied the picture, %1 × %2").arg(size.width()).arg(size.height()));
    }

    Exits& m_exits;
    QPointer<QMimeData> m_promise;
    int m_copies = 0;
    TaskLane m_rendering;
};

} // namespace

void installCopying(Commands& commands, Workspace& workspace, Exits& exits)
{
    auto* copier = new Copier(workspace, exits, &commands);
    commands.add({.id = "edit.copy",
                  .text = Text::tr("&Copy Picture"),
                  .help = Text::tr("Put the finished picture on the clipboard, at full size"),
                  .icon = "copy",
                  .keys = standardKeys(QKeySequence::Copy),
                  .menu = Menu::Edit,
                  .group = 20,
                  .bar = Command::Bar::Main},
                 [copier, &workspace] { copier->copy(*workspace.current()); });
}

} // namespace sfumato
