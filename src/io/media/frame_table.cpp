#include "io/media/frame_table.h"
#include <numeric>

#include "core/error.h"
#include "core/limits.h"
#include "core/text.h"

namespace sfumato {

Seconds Seconds::of(qint64 ticks, qint64 ticksPerSecond)
{
    const qint64 common = std::gcd(ticks, ticksPerSecond);
    return {ticks / common, ticksPerSecond / common};
}

FrameTable FrameTable::ofLengths(const QList<Seconds>& lengths, int plays)
{
    constexpr qint64 finest = 1'000'000'000;
    constexpr double longest = 100'000; // In seconds. All frames together then fit in 64 bits of the finest ticks.
    FrameTable table{.plays = plays};
    for (const Seconds length : lengths) {
        if (table.ticksPerSecond < finest)
            table.ticksPerSecond =
                std::min(std::lcm(table.ticksPerSecond, std::min(length.denominator, finest)), finest);
    }
    for (const Seconds length : lengths) {
        const double seconds = std::clamp(double(length.numerator) / double(length.denominator), 0.0, longest);
        table.ends << table.ends.value(table.ends.size() - 1) + qRound64(seconds * double(table.ticksPerSecond));
    }
    return table;
}

FrameTable FrameTable::ofDelays(const QList<int>& milliseconds, int plays)
{
    QList<Seconds> lengths;
    for (const int delay : milliseconds)
        lengths << Seconds::of(delay, 1000);
    return ofLengths(lengths, plays);
}

Seconds FrameTable::lengthOf(int index) const
{
    return Seconds::of(ends.at(index) - ends.value(index - 1), ticksPerSecond);
}

int FrameTable::delay(int index) const
{
    return int(startOf(index + 1).milliseconds() - startOf(index).milliseconds());
}

QList<int> FrameTable::delays() const
{
    QList<int> all;
    for (int index = 0; index < ends.size(); ++index)
        all << delay(index);
    return all;
}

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
