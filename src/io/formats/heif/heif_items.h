#pragma once

#include "io/formats/heif/heif_boxes.h"
#include "io/metadata/extras.h"

#include <QMap>
#include <QSize>

#include <optional>

namespace sfumato {

/// The table of contents of a HEIC or AVIF file, of which the codecs tell too little. The file must outlive it.
class HeifItems {
public:
    using Id = quint32;

    /// Throws an Error if the file is cut off, or a picture in it is past the size limits.
    explicit HeifItems(QByteArrayView file);

    /// 0 in an animation with no still picture.
    [[nodiscard]] Id primary() const { return m_primary; }
    /// In the order in which they apply.
    [[nodiscard]] QList<IsoBox> properties(Id item) const { return m_items.value(item).properties; }
    /// The rest of the first property of that type whose content begins with `start`, on the item or else its first
    /// tile.
    [[nodiscard]] QByteArrayView property(Id item, QByteArrayView type, QByteArrayView start = {}) const;
    /// Before any crop or turn.
    [[nodiscard]] QSize size(Id item) const;
    /// As "hvc1" or "av01", for a grid that of its tiles.
    [[nodiscard]] QByteArrayView codec(Id item) const;
    /// The tiles or layers that the item is made of.
    [[nodiscard]] QList<Id> inputs(Id item) const;
    [[nodiscard]] std::optional<Id> alphaOf(Id item) const;
    [[nodiscard]] bool hasAlphaInTiles(Id item) const;

    [[nodiscard]] bool hasTrack() const { return m_hasTrack; }
    /// Beside the primary one, and neither tiles nor previews nor auxiliary images.
    [[nodiscard]] bool hasMorePictures() const;
    [[nodiscard]] Extras extras() const;

private:
    struct Item {
        QByteArrayView type;
        bool isHidden = false;
        QList<IsoBox> properties;
    };
    struct Reference {
        QByteArrayView type;
        Id from;
        QList<Id> to;
    };

    void readItemTypes(QByteArrayView content);
    void readProperties(QByteArrayView content);
    void readReferences(QByteArrayView content);
    [[nodiscard]] QString auxiliaryType(Id item) const;

    Id m_primary = 0;
    bool m_hasTrack = false;
    Extras m_appended; ///< Those that are no items.
    QMap<Id, Item> m_items;
    QList<Reference> m_references;
};

/// For a format's `checkHeader`.
void checkHeifHeader(const QByteArray& bytes);

} // namespace sfumato
