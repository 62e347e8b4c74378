#include "io/metadata/panorama.h"

#include "io/metadata/xmp.h"

#include <QRegularExpression>

namespace sfumato {
namespace {

const QStringList horizontalLengths{"FullPanoWidthPixels", "CroppedAreaImageWidthPixels", "CroppedAreaLeftPixels"};
const QStringList verticalLengths{"FullPanoHeightPixels", "CroppedAreaImageHeightPixels", "CroppedAreaTopPixels"};

} // namespace

Panorama panoramaInXmp(const Xmp& xmp)
{
    static const QStringList others{"ProjectionType",           "UsePanoramaViewer",      "PoseHeadingDegrees",
                                    "PosePitchDegrees",         "PoseRollDegrees",        "InitialViewHeadingDegrees",
                                    "InitialViewPitchDegrees",  "InitialViewRollDegrees", "InitialHorizontalFOVDegrees",
                                    "InitialVerticalFOVDegrees"};
    static const QRegularExpression wordOrNumber(QRegularExpression::anchoredPattern("[-+.a-zA-Z0-9]{1,24}"));
    Panorama panorama;
    for (const QString& name : others + horizontalLengths + verticalLengths) {
        if (const QString value = xmp.value(panoramaNamespace, name); wordOrNumber.match(value).hasMatch())
            panorama[name] = value;
    }
    return panorama;
}

Panorama scaledPanorama(Panorama panorama, QSizeF scale)
{
    for (auto [name, value] : panorama.asKeyValueRange()) {
        if (horizontalLengths.contains(name) || verticalLengths.contains(name))
            value = QString::number(
                qRound64(value.toInt() * (horizontalLengths.contains(name) ? scale.width() : scale.height())));
    }
    return panorama;
}

} // namespace sfumato
