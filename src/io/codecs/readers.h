#pragma once

#include "io/codecs/opened_file.h"
#include "io/codecs/vips.h"
#include "io/frames/frame_table.h"

#include <QStringList>

#include <functional>
#include <memory>
#include <vector>

namespace sfumato {

QString firstFrameNote();

/// A file as its codec gives it. No pixel is decoded yet; they are to be read from the top.
struct StoredImage {
    /// Carries the ICC profile, Exif block, orientation and page count in libvips's fields.
    /// It may refer to the file's bytes, which must outlive it.
    vips::VImage pixels;
    QStringList notes;
    /// Set where the codec decodes all at once. To be called before `pixels` is read.
    std::function<void()> fill;
    /// Empty unless the format states it outside Exif. libvips makes one up where there is none.
    QSizeF pixelsPerMillimetre;
    bool hasLocation = false; ///< Even if the Exif block does not show one.
    QSizeF densityRatio;      ///< Where the format states densities with no unit.
    Extras extras;
    bool hasMoreFrames = false;
    FrameTable frames;

    void noteMoreFrames()
    {
        hasMoreFrames = true;
        notes << firstFrameNote();
    }
};

/// A file format that opens.
struct Reader {
    QString title;
    QStringList extensions;
    QStringList mimeTypes;
    bool (*recognises)(const QByteArray& bytes);
    /// Runs in the codec helper. Checks the size limits before it takes memory. Throws Error or vips::VError.
    /// Null for HEIC and AVIF, whose codecs only the helper links.
    StoredImage (*read)(const QByteArray& bytes);
    /// Only checks those limits, in the program itself. Null where `read` does that and can print nothing.
    void (*checkHeader)(const QByteArray& bytes) = nullptr;
    /// Takes the place of `read`, and needs no helper, where the codec can be stopped and reports only to its caller.
    std::unique_ptr<OpenedFile> (*open)(const QByteArray& bytes) = nullptr;
};

/// Only these are tried: left to itself, libvips would hand any file to ImageMagick.
const std::vector<Reader>& readers();
/// Throws an Error if there is none.
const Reader& readerFor(const QByteArray& bytes);

/// The name of a well-known picture format that does not open; empty if the file is in none of those.
QString foreignFormatOf(const QByteArray& bytes);

struct VipsLoading {
    VipsFailOn failOn = VIPS_FAIL_ON_TRUNCATED;
    bool intoMemory = false; ///< A loader that cannot stream would otherwise unpack into a temporary file.
    bool unlimited = false;  ///< Lifts the loader's own limits on size.
};

/// Runs one of libvips's loaders on `bytes`.
vips::VImage loadWithVips(const char* loader, const QByteArray& bytes, const VipsLoading& how = {});

// Formats that libvips lacks, or of which it overlooks something. Each has a file of its own.
StoredImage readBmp(const QByteArray& bytes);
StoredImage readDds(const QByteArray& bytes);
StoredImage readExr(const QByteArray& bytes);
StoredImage readGif(const QByteArray& bytes);
StoredImage readJpegXl(const QByteArray& bytes);
StoredImage readPng(const QByteArray& bytes);
StoredImage readTga(const QByteArray& bytes);
StoredImage readTiff(const QByteArray& bytes);
std::unique_ptr<OpenedFile> openJpeg(const QByteArray& bytes);
void checkBmpHeader(const QByteArray& bytes);
void checkHeifHeader(const QByteArray& bytes);
void checkJpegXlHeader(const QByteArray& bytes);
void checkPngHeader(const QByteArray& bytes);
void checkTiffHeader(const QByteArray& bytes);
/// TGA has no signature, so this goes by whether its header makes sense.
bool looksLikeTga(const QByteArray& bytes);

struct CodePoints;
/// Gives the image the profile that `points` name, in place of any other.
void applyCodePoints(StoredImage& stored, const CodePoints& points);

/// A codec's complaint, in words for users.
QString damageMessage(const QString& complaint);
QString cutOffMessage();
/// For a sound file that needs what no codec here offers.
QString unsupportedMessage(const QString& what);
QString builtWithoutMessage(const QString& library);

} // namespace sfumato
