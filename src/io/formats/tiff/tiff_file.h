#pragma once

#include "io/media/file_content.h"
#include "io/owned.h"
#include <QIODevice>

#include <QSizeF>

#include <tiffio.h>

#include <span>

namespace sfumato {

struct TiffLayout {
    QSize size;
    int channels = 1;
    int bits = 8;
    bool isFloat = false;
    bool isUnsigned = true;
    bool tiled = false;
    bool planar = false;

    [[nodiscard]] bool isUnpackable() const;
};

/// Null if it fails. `file` must be open; it and `warnings` must outlive the result.
TIFF* openTiff(QIODevice& file, const char* mode, QByteArray& warnings);

/// The first page of a TIFF file, through libtiff. Failures are thrown as vips::VError, since libvips is
/// what collects libtiff's complaints.
class TiffFile {
public:
    /// `Other` is no transparency: a saved selection, padding or infrared.
    enum class Extra { None, Alpha, AssociatedAlpha, Other };

    struct Page {
        quint64 offset;
        QSize size;
    };

    /// Checks the size limits.
    explicit TiffFile(const FileContent& content);

    [[nodiscard]] const TiffLayout& layout() const { return m_layout; }

    /// `T` must be the type that libtiff gives for `tag`.
    template <typename T>
    [[nodiscard]] T field(quint32 tag, T fallback) const
    {
        TIFFGetField(m_tiff.get(), tag, &fallback);
        return fallback;
    }
    [[nodiscard]] QByteArray profile() const;
    /// Empty if unknown.
    [[nodiscard]] QSizeF pixelsPerMillimetre() const;
    /// How many channels follow the colours, and what the first of them is.
    [[nodiscard]] int extraChannels() const { return static_cast<int>(extraSamples().size()); }
    [[nodiscard]] Extra extraChannel() const;
    [[nodiscard]] bool hasMorePages() const { return !TIFFLastDirectory(m_tiff.get()); }
    /// Without previews and masks. Listing stops just past the limit.
    [[nodiscard]] QList<Page> pages() &&;
    /// Adds this page, which must be in strips, to a file that is being written. Returns whether that worked.
    [[nodiscard]] bool copyTo(TIFF* target) const;

    /// Writes the stored values of all pixels, interleaved, as float or else as quint16. Needs an unpackable layout.
    void unpack(void* values) const;
    /// Decodes every tile, if it has tiles, only to find damage.
    void checkTiles() const;
    /// Writes all pixels as libtiff converts them to 8-bit RGBA, in the order stored.
    void convert(quint32* pixels) const;

private:
    [[nodiscard]] std::span<const quint16> extraSamples() const;

    std::unique_ptr<QIODevice> m_file;
    QByteArray m_warnings;
    Owned<TIFF, TIFFClose> m_tiff;
    TiffLayout m_layout;
};

} // namespace sfumato
