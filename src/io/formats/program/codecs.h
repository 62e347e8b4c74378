#pragma once

#include "io/frames/frame_source.h"

namespace sfumato {

/// The codec of a format whose library only the helper links.
struct HelperCodec {
    QString format; ///< Its title.
    Codec codec;
};

/// Made from those of the list in CMakeLists.txt that have a file here.
std::vector<HelperCodec> describedCodecs();

inline Codec codecOf(const FileFormat& format)
{
    const std::vector<HelperCodec> own = describedCodecs();
    const auto found = std::ranges::find(own, format.title, &HelperCodec::format);
    return found == own.end() ? format.codec : found->codec;
}

} // namespace sfumato
