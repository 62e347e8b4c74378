#pragma once

#include <QMap>
#include <QSizeF>
#include <QString>

namespace sfumato {

class Xmp;

inline const QString panoramaNamespace = QStringLiteral("http://ns.google.com/photos/1.0/panorama/");

/// The XMP properties by which viewers project a 360-degree photo, by name. Empty for any other picture.
using Panorama = QMap<QString, QString>;

/// Takes the projection, the photo's place in it and the first view, and nothing about how or when it was made.
Panorama panoramaInXmp(const Xmp& xmp);

/// For the same picture, enlarged by `scale`.
Panorama scaledPanorama(Panorama panorama, QSizeF scale);

} // namespace sfumato
