#pragma once

#include <QByteArray>

namespace sfumato {

/// The colour code points of ITU-T H.273, by which AVIF, HEIC and PNG can name a colour space without a profile.
struct CodePoints {
    int primaries = 1;
    int transfer = 13;

    /// PQ or HLG.
    [[nodiscard]] bool isHighDynamicRange() const { return transfer == 16 || transfer == 18; }
    /// Empty for sRGB, and for primaries that pictures do not use.
    [[nodiscard]] QByteArray profile() const;
};

} // namespace sfumato
