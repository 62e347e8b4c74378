#include "io/encoder.h"

#include "core/text.h"
#include "io/color/anonymous_profile.h"
#include "io/color/profiles.h"
#include "io/helper/remote_encoding.h"

#include <algorithm>

namespace sfumato {

QByteArray srgbProfileFor(PixelFormat format)
{
    return format.isGrey() ? greyProfile("sRGB grey") : srgbProfile();
}

void checkEncodable(QSize size, const FileFormat& format)
{
    if (std::max(size.width(), size.height()) > format.holds.longestSide)
        throw Error(Text::tr("the result is %1×%2 pixels, and %3 holds at most %4 a side; PNG and TIFF hold more")
                        .arg(size.width())
                        .arg(size.height())
                        .arg(format.title)
                        .arg(format.holds.longestSide));
}

void encode(const ProgressiveImage& pixels, const Encoding& encoding, const ByteSink& sink, const Progress& progress)
{
    Encoding anonymous = encoding;
    anonymous.profile =
        anonymousProfile(pixels.image().format().isFloat() ? withCurve(encoding.profile, 1) : encoding.profile);
    // The others work for up to minutes without a call that could stop them.
    const Codec& codec = encoding.format->codec;
    (codec.writesAsItGoes ? codec.write : saveInHelper)(pixels, anonymous, sink, progress);
    progress.report(1);
}

} // namespace sfumato
