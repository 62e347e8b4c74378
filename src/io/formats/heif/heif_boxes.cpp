#include "io/formats/heif/heif_boxes.h"
#include "io/frames/chunks.h"

#include <QtEndian>

namespace sfumato {
namespace {

QByteArray boxOf(QByteArrayView type, const QByteArray& content)
{
    return bigEndian(content.size() + 8, 4).append(type).append(content);
}

/// A box that begins with a version and flags, with each box inside it replaced by what `rewritten` gives.
QByteArray withChildren(const IsoBox& parent, const auto& rewritten)
{
    if (parent.content.size() < 4)
        return parent.whole.toByteArray();
    QByteArray content = parent.content.first(4).toByteArray();
    for (const IsoBox& child : boxesIn(parent.content.sliced(4)))
        content += rewritten(child);
    return boxOf(parent.type, content);
}

QByteArray singleReferences(const IsoBox& references)
{
    return withChildren(references, [&](const IsoBox& reference) {
        const int idSize = references.content[0] == 0 ? 2 : 4;
        if ((reference.type != "auxl" && reference.type != "cdsc") || reference.content.size() <= 2 * idSize + 2)
            return reference.whole.toByteArray();
        return boxOf(reference.type,
                     reference.content.first(2 * idSize + 2).toByteArray().replace(idSize, 2, "\0\1", 2));
    });
}

} // namespace

QList<IsoBox> boxesIn(QByteArrayView bytes)
{
    QList<IsoBox> boxes;
    while (bytes.size() >= 8) {
        qint64 size = qFromBigEndian<quint32>(bytes.data());
        const int header = size == 1 && bytes.size() >= 16 ? 16 : 8;
        if (size == 0 || header == 16)
            size = size == 0 ? bytes.size() : qFromBigEndian<qint64>(bytes.data() + 8);
        if (size < header || size > bytes.size())
            break;
        boxes.append({bytes.sliced(4, 4), bytes.sliced(header, size - header), bytes.first(size)});
        bytes = bytes.sliced(size);
    }
    return boxes;
}

QByteArrayView contentOf(const QList<IsoBox>& boxes, QByteArrayView type)
{
    const auto found = std::ranges::find(boxes, type, &IsoBox::type);
    return found == boxes.end() ? QByteArrayView() : found->content;
}

bool isSoundTrack(const IsoBox& box)
{
    const QByteArrayView handler = contentOf(boxesIn(contentOf(boxesIn(box.content), "mdia")), "hdlr");
    return box.type == "trak" && handler.size() >= 12 && handler.sliced(8, 4) == "soun";
}

QList<IsoBox> soundTracksIn(QByteArrayView heif)
{
    QList<IsoBox> tracks = boxesIn(contentOf(boxesIn(heif), "moov"));
    tracks.removeIf(std::not_fn(isSoundTrack));
    return tracks;
}

FileContent withPlainBoxes(const FileContent& heif)
{
    const QByteArray bytes = heif.mapped();
    FileContent plain = heif;
    for (const IsoBox& track : soundTracksIn(bytes))
        plain = plain.patched(track.type.data() - bytes.data(), "free");
    for (const IsoBox& box : boxesIn(bytes)) {
        if (qFromBigEndian<quint32>(box.whole.data()) == 0)
            plain = plain.patched(box.whole.data() - bytes.data(), bigEndian(box.whole.size(), 4));
    }
    return plain;
}

QByteArray withSingleReferences(const QByteArray& heif)
{
    QByteArray mended = withPlainBoxes(heif).bytes();
    const QList<IsoBox> boxes = boxesIn(heif);
    const auto meta = std::ranges::find(boxes, QByteArrayView("meta"), &IsoBox::type);
    if (meta == boxes.end() || boxes.last().whole.end() != heif.constEnd())
        return mended;
    const QByteArray shorter = withChildren(*meta, [](const IsoBox& child) {
        return child.type == "iref" ? singleReferences(child) : child.whole.toByteArray();
    });
    // Items are addressed by their place in the file, so the old box stays as padding and the new one goes last.
    if (shorter.size() != meta->whole.size())
        mended.replace(meta->type.data() - heif.constData(), 4, "free").append(shorter);
    return mended;
}

} // namespace sfumato
