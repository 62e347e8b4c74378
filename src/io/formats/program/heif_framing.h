#pragma once

#include "io/codecs/vips.h"

#include <QTransform>

#include <array>

namespace sfumato {

/// The crops, turns and mirrorings of a HEIC or AVIF picture, each on top of those before. They hold for alpha too,
/// and Exif's orientation does not count.
class HeifFraming {
public:
    explicit HeifFraming(QSize stored) : m_crop(QPoint(), stored) {}

    /// Width, height, and the centre's offset across and down, each as a numerator and a denominator.
    void crop(const std::array<quint32, 8>& aperture);
    void turnAnticlockwise(int quarters);
    /// Mode 0 exchanges top and bottom, and mode 1 left and right.
    void mirror(int mode);

    /// Cropped, and with the orientation that turns it upright.
    [[nodiscard]] vips::VImage appliedTo(const vips::VImage& stored) const;

private:
    QRect m_crop;
    QTransform m_toUpright;
};

} // namespace sfumato
