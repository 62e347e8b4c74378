#include "io/frames/frame_table.h"

#include "core/error.h"
#include "core/limits.h"
#include "core/text.h"

namespace sfumato {

QString excessOfFrames(const FrameTable& table, QSize size)
{
    if (table.count() > maxFrames)
        return Text::tr("there are too many frames; the limit is %1").arg(maxFrames);
    qint64 pixels = 0;
    for (const QSize each : table.isPaged() ? table.pageSizes : QList<QSize>(table.count(), size))
        pixels += qint64{each.width()} * each.height();
    if (pixels <= maxPixelsInAllFrames)
        return {};
    return Text::tr("the frames have %1 megapixels in all; the limit is %2")
        .arg(pixels / 1'000'000)
        .arg(maxPixelsInAllFrames / 1'000'000);
}

void checkFrames(const FrameTable& table, QSize size)
{
    if (const QString excess = excessOfFrames(table, size); !excess.isEmpty())
        throw Error(excess);
}

} // namespace sfumato
