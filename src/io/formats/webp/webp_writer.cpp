#include "core/text.h"
#include "io/formats/webp/animation.h"
#include "io/frames/animation_writer.h"
#include "io/frames/chunks.h"
#include "io/frames/spool.h"

namespace sfumato {
namespace {

class WebpWriter : public AnimationWriter {
public:
    using AnimationWriter::AnimationWriter;

    void finish() override
    {
        constexpr quint32 animatedWithAlpha = 0x12;
        const quint32 flags = animatedWithAlpha | (m_profile.isEmpty() ? 0 : 0x20) | (m_exif.isEmpty() ? 0 : 8) |
                              (m_xmp.isEmpty() ? 0 : 4);
        const QByteArray start =
            "WEBP" + webpChunk("VP8X", littleEndian(flags, 4) + sizeField(m_size)) + m_profile +
            webpChunk("ANIM", littleEndian(0, 4) + littleEndian(std::min(m_table.plays, 0xffff), 2));
        m_frames.append(m_exif + m_xmp);
        const qint64 size = start.size() + m_frames.file().size();
        if (size > 0xffff'fff0)
            throw Error(Text::tr("the animation is over the 4 GB that WebP can hold"));
        m_sink("RIFF" + littleEndian(size, 4) + start);
        m_frames.pourInto(m_sink, m_stop);
    }

private:
    static QByteArray sizeField(QSize size)
    {
        return littleEndian(size.width() - 1, 3) + littleEndian(size.height() - 1, 3);
    }

    void write(const Image& frame, const Encoding& encoding) override
    {
        constexpr quint32 staysAndReplaces = 2;
        m_size = frame.size();
        const QRect area = changedArea(frame);
        QByteArray content = littleEndian(area.x() / 2, 3) + littleEndian(area.y() / 2, 3) + sizeField(area.size()) +
                             littleEndian(std::min(delay(), 0xff'ffff), 3) + littleEndian(staysAndReplaces, 1);
        const QByteArray file = still(frame.part(area), encoding);
        for (const Chunk& chunk : webpChunks(file)) {
            if (chunk.type == "ALPH" || chunk.type == "VP8 " || chunk.type == "VP8L")
                content.append(chunk.whole);
            else if (m_index == 0 && chunk.type != "VP8X")
                (chunk.type == "ICCP" ? m_profile : chunk.type == "EXIF" ? m_exif : m_xmp) = chunk.whole.toByteArray();
        }
        m_frames.append(webpChunk("ANMF", content));
    }

    Spool m_frames;
    QSize m_size;
    QByteArray m_profile;
    QByteArray m_exif;
    QByteArray m_xmp;
};

} // namespace

std::unique_ptr<FrameWriter> webpWriter(const FrameTable& table, const ByteSink& sink, const std::stop_token& stop)
{
    return std::make_unique<WebpWriter>(table, sink, stop);
}

} // namespace sfumato
