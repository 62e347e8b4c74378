#pragma once

#include "io/codecs/vips.h"

#include <QStringList>

#include <atomic>
#include <functional>
#include <memory>
#include <vector>

namespace sfumato {

/// A file as its codec gives it. Where the codec allows, pixels are decoded only as they are read, from the top.
struct StoredImage {
    /// Carries the ICC profile, Exif block, orientation and page count in libvips's fields.
    /// It may refer to the file's bytes, which must outlive it.
    vips::VImage pixels;
    QStringList notes;
    /// Set if `pixels` fails on mere irregularities too. Given the complaint, it returns the pixels again, to be read
    /// leniently, or a null image if the complaint means damage.
    std::function<vips::VImage(const QString& complaint)> forgive;
    /// Set by the decoder when it has been forgiving.
    std::shared_ptr<std::atomic<bool>> isIrregular = std::make_shared<std::atomic<bool>>();
    /// Empty unless the format states it outside Exif. libvips makes one up where there is none.
    QSizeF pixelsPerMillimetre;
    bool hasLocation = false; ///< Even if the Exif block does not show one.
};

/// A file format that opens.
struct Reader {
    QString title;
    QStringList extensions;
    QStringList mimeTypes;
    bool (*recognises)(const QByteArray& bytes);
    /// Checks the size limits before it takes memory. Throws Error or vips::VError.
    StoredImage (*read)(const QByteArray& bytes);
    /// Only checks those limits. Null where `read` itself decodes nothing.
    void (*checkHeader)(const QByteArray& bytes) = nullptr;
};

/// Only these are tried: left to itself, libvips would hand any file to ImageMagick.
const std::vector<Reader>& readers();

/// Runs one of libvips's loaders on `bytes`.
vips::VImage loadWithVips(const char* loader, const QByteArray& bytes, VipsFailOn failOn = VIPS_FAIL_ON_TRUNCATED);

// Formats of which libvips overlooks something. Each has a file of its own.
StoredImage readBmp(const QByteArray& bytes);
StoredImage readGif(const QByteArray& bytes);
StoredImage readHeif(const QByteArray& bytes);
StoredImage readJpeg(const QByteArray& bytes);
StoredImage readJpegXl(const QByteArray& bytes);
StoredImage readPng(const QByteArray& bytes);
StoredImage readTiff(const QByteArray& bytes);
void checkBmpHeader(const QByteArray& bytes);
void checkJpegXlHeader(const QByteArray& bytes);
void checkTiffHeader(const QByteArray& bytes);

struct CodePoints;
/// Gives an image that has no profile the one that `points` name.
void applyCodePoints(StoredImage& stored, const CodePoints& points);

QString cutOffMessage();
QString firstFrameNote();

} // namespace sfumato
