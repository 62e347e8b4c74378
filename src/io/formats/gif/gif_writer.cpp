#include "io/formats/gif/gif_writer.h"
#include "io/codecs/saver.h"
#include "io/formats/gif/gif_file.h"
#include "io/formats/gif/gif_timing.h"
#include "io/frames/animation_writer.h"
#include "io/frames/chunks.h"

#include <array>

namespace sfumato {
namespace {

bool showsThrough(const Image& frame)
{
    for (int y = 0; y < frame.height(); ++y) {
        for (int x = 0; x < frame.width(); ++x) {
            if (frame.pixel(x, y)[3] != std::byte{255})
                return true;
        }
    }
    return false;
}

/// A transparent pixel shows the frame before, unless that one was whole and asked to be cleared. So each frame is
/// written only once the next is known.
class GifWriter : public AnimationWriter {
public:
    using AnimationWriter::AnimationWriter;

    void finish() override
    {
        writeWaiting(m_firstShowsThrough);
        m_gif.reset();
        m_sink(m_written);
    }

private:
    struct Waiting {
        Image frame;
        QRect area;
        Encoding encoding;
        int centiseconds = 0;
    };

    static void close(GifFileType* gif) { EGifCloseFile(gif, nullptr); }

    [[nodiscard]] bool isWritten() const override { return m_centiseconds.at(m_index) > 0; }

    void write(const Image& frame, const Encoding& encoding) override
    {
        const bool needsClearing = showsThrough(frame);
        if (m_index == 0) {
            m_firstShowsThrough = needsClearing;
            writeHeader(frame.size());
        } else {
            writeWaiting(needsClearing);
        }
        m_waiting = {frame, needsClearing ? frame.rect() : changedArea(frame), encoding, m_centiseconds.at(m_index)};
    }

    void writeHeader(QSize size)
    {
        const auto append = [](GifFileType* gif, const GifByteType* data, int count) {
            static_cast<QByteArray*>(gif->UserData)->append(QByteArrayView(data, count));
            return count;
        };
        m_gif.reset(EGifOpen(&m_written, append, nullptr));
        if (!m_gif)
            throw std::bad_alloc();
        EGifSetGifVersion(m_gif.get(), true);
        require(EGifPutScreenDesc(m_gif.get(), size.width(), size.height(), 8, 0, nullptr));
        if (m_table.plays == 1)
            return;
        require(EGifPutExtensionLeader(m_gif.get(), APPLICATION_EXT_FUNC_CODE));
        const QByteArray repeats = '\1' + littleEndian(std::clamp(m_table.plays - 1, 0, 0xffff), 2);
        for (const QByteArray& block : {QByteArray("NETSCAPE2.0"), repeats})
            require(EGifPutExtensionBlock(m_gif.get(), int(block.size()), block.data()));
        require(EGifPutExtensionTrailer(m_gif.get()));
    }

    void writeWaiting(bool isCleared)
    {
        const QRect area = isCleared ? m_waiting.frame.rect() : m_waiting.area;
        GifFile file(still(m_waiting.frame.part(area), m_waiting.encoding));
        const GifFile::Patch patch = file.patches().first();
        const GraphicsControlBlock control{.DisposalMode = isCleared ? DISPOSE_BACKGROUND : DISPOSE_DO_NOT,
                                           .DelayTime = m_waiting.centiseconds,
                                           .TransparentColor = patch.control.TransparentColor};
        std::array<GifByteType, 4> block{};
        EGifGCBToExtension(&control, block.data());
        require(EGifPutExtension(m_gif.get(), GRAPHICS_EXT_FUNC_CODE, block.size(), block.data()));
        file.decode(patch, [&](int y, std::span<GifPixelType> indices, const ColorMapObject& palette) {
            if (y == 0)
                require(
                    EGifPutImageDesc(m_gif.get(), area.x(), area.y(), area.width(), area.height(), false, &palette));
            require(EGifPutLine(m_gif.get(), indices.data(), int(indices.size())));
        });
        m_sink(std::exchange(m_written, {}));
    }

    void require(int result) const
    {
        if (result != GIF_OK)
            throw encodingFailure({&exportFormat("gif")}, QString::fromUtf8(GifErrorString(m_gif->Error)));
    }

    const QList<int> m_centiseconds = gifCentiseconds(m_table.delays());
    QByteArray m_written; ///< Not yet given to the sink, which may throw and so cannot be called from C.
    Owned<GifFileType, close> m_gif;
    Waiting m_waiting;
    bool m_firstShowsThrough = false;
};

} // namespace

std::unique_ptr<FrameWriter> gifWriter(const FrameTable& table, const ByteSink& sink, const std::stop_token& stop)
{
    return std::make_unique<GifWriter>(table, sink, stop);
}

} // namespace sfumato
