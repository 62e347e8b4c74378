#include "io/formats/tiff/pages.h"

#include "core/text.h"
#include "io/formats/tiff/tiff_file.h"
#include "io/frames/spool.h"

namespace sfumato {
namespace {

/// Copies the compressed strips of still pictures into one file.
class TiffWriter : public FrameWriter {
public:
    using FrameWriter::FrameWriter;

    void add(const Image& frame, const Encoding& encoding) override
    {
        if (!m_tiff) {
            const bool isHuge = frame.bytesPerRow() * frame.height() * m_table.count() > 3'500'000'000;
            m_tiff.reset(openTiff(m_spool.file(), isHuge ? "w8" : "w", m_complaints));
        }
        QByteArray still;
        encode({frame, frame.height()}, encoding, [&](QByteArrayView piece) { still.append(piece); }, {m_stop});
        const bool isCopied = m_tiff && TiffFile(still).copyTo(m_tiff.get());
        m_spool.checkWrites();
        if (!isCopied)
            throw Error(Text::tr("cannot put the pages together: %1").arg(QString::fromUtf8(m_complaints)));
    }

    void finish() override
    {
        m_tiff.reset();
        m_spool.pourInto(m_sink, m_stop);
    }

private:
    Spool m_spool;
    QByteArray m_complaints;
    Owned<TIFF, TIFFClose> m_tiff;
};

} // namespace

std::unique_ptr<FrameWriter> tiffWriter(const FrameTable& table, const ByteSink& sink, const std::stop_token& stop)
{
    return std::make_unique<TiffWriter>(table, sink, stop);
}

} // namespace sfumato
