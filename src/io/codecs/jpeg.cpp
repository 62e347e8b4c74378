#include "io/codecs/readers.h"
#include "io/metadata.h"

#include <QRegularExpression>
#include <QtEndian>

namespace sfumato {
namespace {

/// In pixels a millimetre. Empty if there is no JFIF header, which comes first, or if it gives only proportions.
QSizeF jfifResolution(const QByteArray& bytes)
{
    enum Unit { Inch = 1, Centimetre = 2 };
    if (bytes.size() < 18 || bytes.sliced(6, 4) != "JFIF" || (bytes[13] != Inch && bytes[13] != Centimetre))
        return {};
    const QSizeF stored(qFromBigEndian<quint16>(bytes.data() + 14), qFromBigEndian<quint16>(bytes.data() + 16));
    return stored / (bytes[13] == Inch ? millimetresPerInch : 10);
}

} // namespace

StoredImage readJpeg(const QByteArray& bytes)
{
    // To libjpeg, a ruined scan is only a warning. So are oddities that cameras and scanners write into sound files.
    const auto forgive = [bytes](const QString& complaint) {
        static const QRegularExpression damage("premature end|bad \\w+ code|instead of RST|Inconsistent progression",
                                               QRegularExpression::CaseInsensitiveOption);
        return complaint.isEmpty() || complaint.contains(damage) ? vips::VImage()
                                                                 : loadWithVips("jpegload_source", bytes);
    };
    return {.pixels = loadWithVips("jpegload_source", bytes, VIPS_FAIL_ON_WARNING),
            .forgive = forgive,
            .pixelsPerMillimetre = jfifResolution(bytes)};
}

} // namespace sfumato
