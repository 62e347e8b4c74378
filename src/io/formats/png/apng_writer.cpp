#include "io/formats/png/apng.h"
#include "io/frames/animation_writer.h"
#include "io/frames/chunks.h"

namespace sfumato {
namespace {

class ApngWriter : public AnimationWriter {
public:
    using AnimationWriter::AnimationWriter;

    void finish() override { m_sink(pngChunk("IEND", {})); }

private:
    void write(const Image& frame, const Encoding& encoding) override
    {
        const QRect area = changedArea(frame);
        const QByteArray file = still(frame.part(area), encoding);
        const QList<Chunk> chunks = pngChunks(file);
        if (m_index == 0) {
            m_sink(pngSignature);
            for (const Chunk& chunk : chunks) {
                if (chunk.type != "IDAT" && chunk.type != "IEND")
                    m_sink(chunk.whole);
            }
            m_sink(pngChunk("acTL", bigEndian(m_table.count(), 4) + bigEndian(m_table.plays, 4)));
        }
        m_sink(pngChunk("fcTL", controlOf(area)));
        for (const Chunk& chunk : chunks) {
            if (chunk.type == "IDAT")
                m_sink(m_index == 0 ? chunk.whole.toByteArray() : pngChunk("fdAT", nextNumber().append(chunk.content)));
        }
    }

    QByteArray controlOf(const QRect& area)
    {
        QByteArray control = nextNumber();
        for (const int value : {area.width(), area.height(), area.x(), area.y()})
            control += bigEndian(value, 4);
        Seconds length = m_table.lengthOf(m_index);
        if (std::max(length.numerator, length.denominator) > 0xffff)
            length = delay() > 0xffff ? Seconds{std::min(delay() / 1000, 0xffff)} : Seconds{delay(), 1000};
        // It stays, and replaces what is under it.
        return control + bigEndian(length.numerator, 2) + bigEndian(length.denominator, 2) + QByteArray(2, 0);
    }

    QByteArray nextNumber() { return bigEndian(m_sequence++, 4); }

    quint32 m_sequence = 0;
};

} // namespace

std::unique_ptr<FrameWriter> apngWriter(const FrameTable& table, const ByteSink& sink, const std::stop_token& stop)
{
    return std::make_unique<ApngWriter>(table, sink, stop);
}

} // namespace sfumato
