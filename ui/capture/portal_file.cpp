#include "ui/capture/portal_file.h"

#include "core/text.h"
#include "editor/failure.h"
#include "io/media/source.h"

#include <QColorSpace>
#include <QFileInfo>

namespace sfumato {
namespace {

bool wasWrittenSince(const QFileInfo& file, const QDateTime& moment)
{
    constexpr int coarsestFileTimeSeconds = 2;
    return file.isFile() && !file.isSymLink() && file.lastModified() >= moment.addSecs(-coarsestFileTimeSeconds);
}

QStringList removeIfWrittenSince(const QString& path, const QDateTime& moment)
{
    const QFileInfo found(path);
    if (!found.exists())
        return {};
    if (!wasWrittenSince(found, moment))
        return {Text::tr("The desktop gave the file %1, which this capture does not seem to have made. It is still "
                         "there, with nothing hidden.")
                    .arg(path)};
    QFile file(path);
    if (!file.remove())
        return {Text::tr("The desktop saved the screenshot as %1, with nothing hidden, and that file cannot be "
                         "removed: %2. Delete it yourself.")
                    .arg(path, file.errorString())};
    return {};
}

} // namespace

CollectedScreenshot collectPortalFile(const QString& path, const QDateTime& asked)
{
    CollectedScreenshot shot;
    Source source;
    std::optional<QString> failure = failureOf([&] { source = openSource(path); });
    // Its bytes are in memory by now, and decoding takes a while.
    shot.problems = removeIfWrittenSince(path, asked);
    if (!failure) {
        failure = failureOf([&] {
            source.waitUntilDecoded();
            shot.pixels = source.picture.pixels->image().toQImage();
            if (const QByteArray& profile = source.picture.space.profile; !profile.isEmpty())
                shot.pixels.setColorSpace(QColorSpace::fromIccProfile(profile));
        });
    }
    if (failure)
        shot.problems.prepend(*failure);
    return shot;
}

} // namespace sfumato
