#include "core/limits.h"

#include "core/error.h"
#include "core/text.h"

namespace sfumato {

void checkPictureSize(qint64 width, qint64 height)
{
    if (width > maxSide || height > maxSide || width * height > maxPixels)
        throw Error(Text::tr("the picture is %1×%2 pixels; the limit is %3 megapixels and %4 pixels a side")
                        .arg(width)
                        .arg(height)
                        .arg(maxPixels / 1'000'000)
                        .arg(maxSide));
}

} // namespace sfumato
