#include "io/source.h"

#include "core/limits.h"
#include "core/text.h"
#include "io/codecs/decoder.h"
#include "io/codecs/orientation.h"
#include "io/codecs/readers.h"
#include "io/encoder.h"
#include "io/helper/remote_decoding.h"

#include <QColorSpace>
#include <QFileInfo>

#include <algorithm>

namespace sfumato {
namespace {

QStringList ofAllReaders(QStringList Reader::* list)
{
    QStringList all;
    for (const Reader& reader : readers())
        all << reader.*list;
    return all;
}

QByteArray startOfFile(const QString& path)
{
    QFile file(path);
    return file.open(QIODevice::ReadOnly) ? file.read(32) : QByteArray();
}

Metadata metadataOf(const FileHeader& header)
{
    Metadata metadata = Metadata::fromExif(header.exif, header.credits);
    metadata.hasLocation |= header.hasLocation;
    if (!header.pixelsPerMillimetre.isEmpty())
        metadata.pixelsPerInch = header.pixelsPerMillimetre * millimetresPerInch;
    const bool transposes = Orientation(header.orientation).transposes();
    if (metadata.pixelsPerInch && transposes)
        metadata.pixelsPerInch->transpose();
    if (const QSizeF ratio = header.densityRatio; !ratio.isEmpty() && ratio.width() != ratio.height()) {
        // Programs fill in Exif's resolution whether they know it or not.
        metadata.pixelsPerInch.reset();
        metadata.densityRatio = transposes ? ratio.transposed() : ratio;
    }
    metadata.panorama = header.panorama;
    return metadata;
}

/// A `profile` takes the place of the file's own.
Source decodeWith(const QByteArray& bytes, const QString& name, const QByteArray& profile)
{
    return blamingFile(name, [&]() -> Source {
        const Reader& reader = readerFor(bytes);
        std::unique_ptr<OpenedFile> file = reader.open ? reader.open(bytes) : openInHelper(bytes, profile);
        if (!profile.isEmpty())
            file->header.profile = profile;
        const FileHeader header = file->header;
        const auto [picture, notes, isIrregular] = startDecoding(std::move(file), name);
        return {QFileInfo(name).fileName(),
                {},
                reader.title,
                bytes,
                picture,
                metadataOf(header),
                notes,
                isIrregular,
                header.extras,
                header.hasMoreFrames,
                header.frames};
    });
}

} // namespace

QStringList Source::notes(bool usesAllFrames) const
{
    QStringList all = headerNotes;
    if (usesAllFrames)
        all.removeAll(firstFrameNote());
    if (isIrregular && *isIrregular)
        all << Text::tr("This file holds irregular data. If the picture looks wrong, the file is damaged.");
    return all;
}

void Source::waitUntilDecoded(const Progress& progress) const
{
    constexpr int steps = 50;
    for (int step = 1; step <= steps; ++step) {
        picture.pixels->waitForRows(picture.size().height() * step / steps, progress.stop);
        progress.report(static_cast<double>(step) / steps);
    }
}

Source openSource(const QString& path)
{
    Source source = decodeSource(readFile(path, maxProjectBytes, checkPictureHeader), path);
    source.path = QFileInfo(path).absoluteFilePath();
    return source;
}

Source decodeSource(const QByteArray& bytes, const QString& name)
{
    return decodeWith(bytes, name, {});
}

Source sourceFromImage(const QImage& image, const QString& name, const Progress& progress)
{
    if (image.isNull())
        throw FileError(name, Text::tr("the picture is empty"));
    const ProgressiveImage pixels(Image::fromQImage(image), image.height());
    QByteArray bytes;
    encode(
        pixels, {.format = &exportFormat("png"), .profile = image.colorSpace().iccProfile()},
        [&](QByteArrayView piece) { bytes.append(piece); }, progress);
    return decodeSource(bytes, name);
}

Image loadPixels(const QString& path, const Progress& progress)
{
    // Under a plain grey profile, grey and RGB values are not converted.
    const Source source =
        decodeWith(readFile(path, maxProjectBytes, checkPictureHeader), path, srgbProfileFor({.channels = 1}));
    source.waitUntilDecoded(progress);
    return source.picture.pixels->image();
}

Image depthMapOf(const Source& source, const Progress& progress)
{
    return blamingFile(source.name, [&] {
        std::unique_ptr<OpenedFile> file = source.bytes.isEmpty() ? nullptr : openDepthMapInHelper(source.bytes);
        if (!file)
            return Image();
        const Picture map = startDecoding(std::move(file), source.name).picture;
        map.pixels->waitForRows(map.size().height(), progress.stop);
        return map.pixels->image();
    });
}

void checkPictureHeader(const QByteArray& bytes)
{
    const Reader& reader = readerFor(bytes);
    startVips();
    try {
        reader.checkHeader ? reader.checkHeader(bytes) : static_cast<void>(reader.read(bytes));
    } catch (const vips::VError&) {
        vips_error_clear(); // These may be another thread's complaints. Opening the file will tell its own.
    }
}

QString usualExtension(const Source& source)
{
    return readerFor(source.bytes).extensions.first();
}

bool looksLikeImage(const QString& path)
{
    const QByteArray start = startOfFile(path);
    return std::ranges::any_of(readers(), [&](const Reader& reader) { return reader.recognises(start); });
}

bool looksLikeForeignImage(const QString& path)
{
    return QFileInfo(path).isFile() && !foreignFormatOf(startOfFile(path)).isEmpty();
}

QStringList readableExtensions()
{
    return ofAllReaders(&Reader::extensions);
}

QStringList readableMimeTypes()
{
    return ofAllReaders(&Reader::mimeTypes);
}

} // namespace sfumato
