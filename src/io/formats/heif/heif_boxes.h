#pragma once

#include "io/media/file_content.h"
#include <QByteArray>
#include <QList>

namespace sfumato {

struct IsoBox {
    QByteArrayView type;
    QByteArrayView content;
    QByteArrayView whole;
};

/// As many as are sound.
QList<IsoBox> boxesIn(QByteArrayView bytes);

/// Of the first box of that type. Empty if there is none.
QByteArrayView contentOf(const QList<IsoBox>& boxes, QByteArrayView type);

bool isSoundTrack(const IsoBox& box);
QList<IsoBox> soundTracksIn(QByteArrayView heif);

/// The file without two things for which libavif 0.11 and libheif 1.15 refuse it: sound, and a last box that leaves
/// its size open, as one does that holds its items in `idat`.
FileContent withPlainBoxes(const FileContent& heif);

/// The same with each auxiliary image and each piece of metadata referring to its first target alone. From iOS 18 they
/// also refer to a tone-map item, for which libheif before 1.19 refuses the whole file.
QByteArray withSingleReferences(const QByteArray& heif);

} // namespace sfumato
