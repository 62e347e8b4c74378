#include "io/color/code_points.h"

#include "io/color/profiles.h"

#include <map>

namespace sfumato {

QByteArray CodePoints::profile() const
{
    // As in browsers, the curves of video cameras are read as the sRGB curve.
    const std::map<int, double> gammas{{4, 2.2}, {5, 2.8}, {8, 1}};
    const auto gamma = gammas.contains(transfer) ? std::optional(gammas.at(transfer)) : std::nullopt;
    switch (primaries) {
    case 9:
        return rgbProfile("BT.2020", {.red{0.708, 0.292}, .green{0.170, 0.797}, .blue{0.131, 0.046}}, gamma);
    case 12:
        return rgbProfile("Display P3", {.red{0.680, 0.320}, .green{0.265, 0.690}}, gamma);
    default:
        return gamma ? rgbProfile("BT.709", {}, gamma) : QByteArray();
    }
}

} // namespace sfumato
