#include "core/error.h"
#include "core/limits.h"
#include "io/frames/chunks.h"
#include "io/helper/program/frames.h"

#include <QRect>

namespace sfumato {
namespace {

using vips::VImage;

struct ApngFrame {
    enum Disposal { Stays, Cleared, Undone };

    QRect area;
    int disposal = Stays;
    bool blends = false;
    QList<QByteArrayView> data;
};

/// `top` laid over `under`, in stored values as APNG asks.
VImage blended(const VImage& top, const VImage& under)
{
    const double white = top.format() == VIPS_FORMAT_USHORT ? 65'535 : 255;
    const auto color = [](const VImage& image) { return image.extract_band(0, VImage::option()->set("n", 3)); };
    const VImage rest = under[3] * (1 - top[3] / white);
    const VImage alpha = top[3] + rest;
    return (((color(top) * top[3] + color(under) * rest) / alpha).bandjoin(alpha) + 0.5).cast(top.format());
}

/// Each frame is decoded as a PNG file of its own, and laid on the canvas.
class ApngCanvas {
public:
    explicit ApngCanvas(const QByteArray& bytes) : m_bytes(&bytes)
    {
        for (const Chunk& chunk : pngChunks(bytes)) {
            if (chunk.type == "IHDR" && m_header.isEmpty()) // Only the first is checked, with the still picture.
                m_header = chunk.content;
            else if (chunk.type == "PLTE" || chunk.type == "tRNS")
                m_palette.append(chunk.whole);
            else if (chunk.type == "acTL")
                m_table.plays = int(std::min<quint32>(bigEndianAt(chunk.content, 4, 4), INT_MAX));
            else if (chunk.type == "fcTL" && m_frames.size() <= maxFrames)
                addFrame(chunk.content);
            else if (chunk.type == "IDAT" && !m_frames.isEmpty())
                m_frames.last().data << chunk.content;
            else if (chunk.type == "fdAT" && !m_frames.isEmpty() && chunk.content.size() >= 4)
                m_frames.last().data << chunk.content.sliced(4);
        }
    }

    [[nodiscard]] const FrameTable& table() const { return m_table; }

    StoredImage operator()()
    {
        if (m_index == 0)
            m_still = readPng(*m_bytes);
        const ApngFrame& frame = m_frames[m_index];
        const QRect whole(0, 0, m_still.pixels.width(), m_still.pixels.height());
        if (frame.area.isEmpty() || !whole.contains(frame.area))
            throw Error(damageMessage({}));
        const VImage part = decoded(frame);
        const VImage clear = part.new_from_image({0, 0, 0, 0});
        if (m_index++ == 0)
            m_canvas = clear.embed(0, 0, whole.width(), whole.height());

        const auto [x, y] = std::pair(frame.area.x(), frame.area.y());
        const VImage under = m_canvas.crop(x, y, part.width(), part.height());
        const VImage seen = m_canvas.insert(frame.blends ? blended(part, under) : part, x, y).copy_memory();
        if (frame.disposal != ApngFrame::Undone)
            m_canvas = frame.disposal == ApngFrame::Cleared ? seen.insert(clear, x, y).copy_memory() : seen;
        return inPlaceOf(m_still, withRgbaBands(seen));
    }

private:
    void addFrame(QByteArrayView control)
    {
        const auto number = [&](qsizetype index) {
            return int(std::min<quint32>(bigEndianAt(control, 4 * index, 4), maxSide + 1));
        };
        m_frames.append({{number(3), number(4), number(1), number(2)},
                         int(bigEndianAt(control, 24, 1)),
                         bigEndianAt(control, 25, 1) == 1});
        const quint32 perSecond = bigEndianAt(control, 22, 2);
        m_table.delays << qRound(1000.0 * bigEndianAt(control, 20, 2) / (perSecond == 0 ? 100 : perSecond));
    }

    [[nodiscard]] VImage decoded(const ApngFrame& frame) const
    {
        const QByteArray header =
            bigEndian(frame.area.width(), 4).append(bigEndian(frame.area.height(), 4)).append(m_header.sliced(8));
        QByteArray file = pngSignature.toByteArray() + pngChunk("IHDR", header) + m_palette;
        for (const QByteArrayView data : frame.data)
            file += pngChunk("IDAT", data);
        file += pngChunk("IEND", {});
        return withRgbaBands(loadWithVips("pngload_source", file).copy_memory()).copy_memory();
    }

    const QByteArray* m_bytes;
    QByteArrayView m_header;
    QByteArray m_palette;
    QList<ApngFrame> m_frames;
    FrameTable m_table;
    StoredImage m_still;
    VImage m_canvas;
    int m_index = 0;
};

} // namespace

FrameSource apngFrames(const QByteArray& bytes)
{
    const ApngCanvas canvas(bytes);
    return {canvas.table(), canvas};
}

} // namespace sfumato
