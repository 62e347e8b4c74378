#include "io/source.h"

#include "core/limits.h"
#include "core/text.h"
#include "io/codecs/decoder.h"
#include "io/codecs/orientation.h"
#include "io/encoder.h"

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

const Reader& readerFor(const QByteArray& bytes)
{
    if (bytes.isEmpty())
        throw Error(Text::tr("the file is empty"));
    QStringList titles;
    for (const Reader& reader : readers()) {
        if (reader.recognises(bytes))
            return reader;
        titles << reader.title;
    }
    throw Error(Text::tr("this is not a picture in a format that Sfumato opens (%1)").arg(titles.join(", ")));
}

Metadata metadataOf(const StoredImage& file)
{
    const vips::VImage& stored = file.pixels;
    Metadata metadata = Metadata::fromExif(blobOf(stored, VIPS_META_EXIF_NAME));
    metadata.hasLocation |= file.hasLocation || blobOf(stored, VIPS_META_XMP_NAME).contains("GPSLatitude");
    if (!file.pixelsPerMillimetre.isEmpty())
        metadata.pixelsPerInch = file.pixelsPerMillimetre * millimetresPerInch;
    if (metadata.pixelsPerInch && Orientation(vips_image_get_orientation(stored.get_image())).transposes())
        metadata.pixelsPerInch->transpose();
    return metadata;
}

/// Returns what `work` returns, and puts the complaints of libvips into words for users.
auto usingVips(const auto& work)
{
    startVips();
    try {
        return work();
    } catch (const vips::VError&) {
        throw Error(damageMessage(takeVipsError()));
    }
}

/// A `profile` takes the place of the file's own.
Source decodeWith(const QByteArray& bytes, const QString& name, const QByteArray& profile)
{
    const auto decode = [&]() -> Source {
        const Reader& reader = readerFor(bytes);
        StoredImage stored = reader.read(bytes);
        setBlob(stored.pixels, VIPS_META_ICC_NAME, profile);
        if (vips_image_get_n_pages(stored.pixels.get_image()) > 1)
            stored.notes << firstFrameNote();
        const Metadata metadata = metadataOf(stored);
        const Picture picture = startDecoding(stored, bytes, name);
        stored.notes.removeDuplicates();
        return {QFileInfo(name).fileName(), {}, reader.title, bytes, picture, metadata, stored.notes,
                stored.isIrregular};
    };
    return blamingFile(name, [&] { return usingVips(decode); });
}

} // namespace

QStringList Source::notes() const
{
    QStringList all = headerNotes;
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

Source sourceFromImage(const QImage& image, const QString& name)
{
    if (image.isNull())
        throw FileError(name, Text::tr("the picture is empty"));
    const ProgressiveImage pixels(Image::fromQImage(image), image.height());
    QByteArray bytes;
    encode(pixels, {.format = &exportFormat("png"), .profile = image.colorSpace().iccProfile()},
           [&](QByteArrayView piece) { bytes.append(piece); });
    return decodeSource(bytes, name);
}

Image loadPixels(const QString& path, const Progress& progress)
{
    // Under a plain grey profile, grey and RGB values are neither converted nor, if they are floats, encoded.
    const Source source =
        decodeWith(readFile(path, maxProjectBytes, checkPictureHeader), path, srgbProfileFor({.channels = 1}));
    source.waitUntilDecoded(progress);
    return source.picture.pixels->image();
}

void checkPictureHeader(const QByteArray& bytes)
{
    const Reader& reader = readerFor(bytes);
    usingVips([&] { reader.checkHeader ? reader.checkHeader(bytes) : static_cast<void>(reader.read(bytes)); });
}

QString usualExtension(const Source& source)
{
    return readerFor(source.bytes).extensions.first();
}

bool looksLikeImage(const QString& path)
{
    QFile file(path);
    const QByteArray start = file.open(QIODevice::ReadOnly) ? file.read(32) : QByteArray();
    return std::ranges::any_of(readers(), [&](const Reader& reader) { return reader.recognises(start); });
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
