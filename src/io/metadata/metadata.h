#pragma once

#include <QByteArray>
#include <QSizeF>

#include <optional>

#include "io/metadata/credits.h"

namespace sfumato {

constexpr double millimetresPerInch = 25.4;

/// Unless it is None, capture date, camera make and model, exposure, copyright and resolution are kept.
enum class MetadataPolicy {
    Safe,
    Location, ///< Also the GPS position.
    None,
    WithCredits, ///< Also creator, caption, credit line, usage terms and lens.
    WithCreditsAndLocation,
};

[[nodiscard]] bool keepsLocation(MetadataPolicy policy);
[[nodiscard]] bool keepsCredits(MetadataPolicy policy);

/// The facts about a source that an export may carry. Nothing else is taken from a source's metadata.
struct Metadata {
    QByteArray exif; ///< A fresh Exif block of the allowed tags; empty if there are none.
    QByteArray xmp;  ///< Only filtered() writes one, from the credits.
    Credits credits;
    std::optional<QSizeF> pixelsPerInch;
    bool hasLocation = false;
    QSizeF densityRatio; ///< Pixels across and down in a square of unknown size. Empty unless they differ.
    Panorama panorama;

    /// Copies what any policy allows from a source's Exif block, which may be empty or damaged. `stated` is what the
    /// source says elsewhere, which comes first.
    static Metadata fromExif(const QByteArray& block, const Credits& stated = {});

    /// What `policy` leaves of this in `exif`, `xmp` and the rest.
    [[nodiscard]] Metadata filtered(MetadataPolicy policy) const;
    /// For formats that must state one: 72 pixels per inch if it is unknown, in the proportions of `densityRatio`.
    [[nodiscard]] QSizeF statedResolution() const;
};

/// The block, which may be empty, with a tag that says whether the pixels are sRGB.
QByteArray withColorSpaceTag(const QByteArray& block, bool isSrgb);

/// The block, which may be empty, with the tags that state a resolution.
QByteArray withResolutionTags(const QByteArray& block, QSizeF pixelsPerInch);

/// Whether the block says so, as cameras do in place of a profile.
bool exifSaysAdobeRgb(const QByteArray& block);

/// The orientation code in an Exif block, which may be empty or damaged; 1 if there is none.
int exifOrientation(const QByteArray& block);

bool xmpHasLocation(QByteArrayView xmp);

} // namespace sfumato
