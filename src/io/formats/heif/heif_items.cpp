#include "io/formats/heif/heif_items.h"

#include "core/error.h"
#include "core/limits.h"
#include "core/text.h"
#include "io/codecs/big_endian_reader.h"
#include "io/codecs/readers.h"
#include "io/codecs/samsung_trailer.h"

#include <QSet>

namespace sfumato {
namespace {

/// The content of a box that begins with a version and flags.
struct FullBox : BigEndianReader {
    using BigEndianReader::BigEndianReader;
    quint32 version = number(1);
    quint32 flags = number(3);

    HeifItems::Id id() { return number(version == 0 ? 2 : 4); }
};

} // namespace

HeifItems::HeifItems(QByteArrayView file)
{
    const QList<IsoBox> boxes = boxesIn(file);
    const QList<IsoBox> meta = boxesIn(FullBox(contentOf(boxes, "meta")).rest());
    m_hasTrack = !contentOf(boxes, "moov").isEmpty();
    m_appended = extrasInSamsungTrailer(file);
    if (!contentOf(boxes, "mpvd").isEmpty())
        m_appended << Extra::Video;
    if (!soundTracksIn(file).isEmpty())
        m_appended << Extra::Sound;
    m_primary = FullBox(contentOf(meta, "pitm")).id();
    readItemTypes(contentOf(meta, "iinf"));
    readProperties(contentOf(meta, "iprp"));
    readReferences(contentOf(meta, "iref"));

    FullBox extent(property(m_primary, "ispe"));
    const qint64 width = extent.number(4);
    checkPictureSize(width, extent.number(4));
    if (!contentOf(boxes, "mini").isEmpty())
        throw Error(unsupportedMessage(Text::tr("HEIF with a compact header")));
    // Some phones append data of their own, which need not be boxes.
    BigEndianReader unfinished(boxes.isEmpty() ? file : QByteArrayView(boxes.last().whole.end(), file.end()));
    unfinished.number(4);
    if (unfinished.bytes(4) == "mdat" || (meta.isEmpty() && !m_hasTrack))
        throw Error(cutOffMessage());
}

void HeifItems::readItemTypes(QByteArrayView content)
{
    FullBox list(content);
    list.id(); // The count has the width of an id.
    for (const IsoBox& box : boxesIn(list.rest())) {
        FullBox entry(box.content);
        Item& item = m_items[entry.number(entry.version < 3 ? 2 : 4)];
        entry.number(2);
        item.type = entry.bytes(4);
        item.isHidden = (entry.flags & 1) != 0;
    }
}

void HeifItems::readProperties(QByteArrayView content)
{
    const QList<IsoBox> boxes = boxesIn(content);
    const QList<IsoBox> all = boxesIn(contentOf(boxes, "ipco"));
    for (const IsoBox& box : boxes) {
        if (box.type != "ipma")
            continue;
        FullBox table(box.content);
        for (quint32 entries = table.number(4); entries > 0 && !table.rest().isEmpty(); --entries) {
            Item& item = m_items[table.id()];
            for (quint32 count = table.number(1); count > 0; --count) {
                const qsizetype place = table.flags & 1 ? table.number(2) & 0x7fff : table.number(1) & 0x7f;
                if (place >= 1 && place <= all.size())
                    item.properties << all[place - 1];
            }
        }
    }
}

void HeifItems::readReferences(QByteArrayView content)
{
    const FullBox list(content);
    const int idSize = list.version == 0 ? 2 : 4;
    for (const IsoBox& box : boxesIn(list.rest())) {
        BigEndianReader ids(box.content);
        Reference reference{box.type, ids.number(idSize)};
        for (quint32 count = ids.number(2); count > 0 && !ids.rest().isEmpty(); --count)
            reference.to << ids.number(idSize);
        m_references << reference;
    }
}

QByteArrayView HeifItems::property(Id item, QByteArrayView type, QByteArrayView start) const
{
    for (const IsoBox& box : properties(item) + properties(inputs(item).value(0))) {
        if (box.type == type && box.content.startsWith(start))
            return box.content.sliced(start.size());
    }
    return {};
}

QSize HeifItems::size(Id item) const
{
    FullBox extent(property(item, "ispe"));
    return {static_cast<int>(extent.number(4)), static_cast<int>(extent.number(4))};
}

QByteArrayView HeifItems::codec(Id item) const
{
    constexpr int deepest = 4; // References may run in a circle.
    for (int depth = 0; depth < deepest; ++depth)
        item = inputs(item).value(0, item);
    return m_items.value(item).type;
}

QList<HeifItems::Id> HeifItems::inputs(Id item) const
{
    for (const Reference& reference : m_references) {
        if (reference.type == "dimg" && reference.from == item)
            return reference.to;
    }
    return {};
}

QString HeifItems::auxiliaryType(Id item) const
{
    const QByteArrayView name = FullBox(contentOf(properties(item), "auxC")).rest();
    return QString::fromLatin1(name.data(), static_cast<qsizetype>(qstrnlen(name.data(), name.size())));
}

std::optional<HeifItems::Id> HeifItems::alphaOf(Id item) const
{
    for (const Reference& reference : m_references) {
        if (reference.type != "auxl" || !reference.to.contains(item))
            continue;
        if (const QString type = auxiliaryType(reference.from); type.endsWith("auxid:1") || type.endsWith(":alpha"))
            return reference.from;
    }
    return {};
}

bool HeifItems::hasAlphaInTiles(Id item) const
{
    const QList<Id> tiles = inputs(item);
    return !tiles.isEmpty() && alphaOf(tiles.first()).has_value();
}

bool HeifItems::hasMorePictures() const
{
    QSet<Id> parts{m_primary};
    for (const Reference& reference : m_references) {
        if (reference.type == "dimg")
            parts += QSet<Id>(reference.to.begin(), reference.to.end());
        else if (reference.type == "auxl" || reference.type == "thmb")
            parts += reference.from;
    }
    for (const auto& [id, item] : m_items.asKeyValueRange()) {
        if (!parts.contains(id) && !item.isHidden && item.type != "tmap" &&
            !contentOf(item.properties, "ispe").isEmpty())
            return true;
    }
    return false;
}

Extras HeifItems::extras() const
{
    Extras found = m_appended;
    for (const auto& [id, item] : m_items.asKeyValueRange())
        found << (item.type == "tmap" ? Extras{Extra::GainMap} : extrasNamed(auxiliaryType(id)));
    return found;
}

void checkHeifHeader(const QByteArray& bytes)
{
    const HeifItems items(bytes);
}

} // namespace sfumato
