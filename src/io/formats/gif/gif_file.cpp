#include "io/formats/gif/gif_file.h"

#include "core/error.h"
#include "core/limits.h"
#include "io/codecs/readers.h"

#include <QtEndian>

#include <array>

namespace sfumato {
namespace {

Error gifFailure(int code, const QIODevice& file)
{
    return Error(file.atEnd() ? cutOffMessage() : damageMessage(QString::fromUtf8(GifErrorString(code))));
}

/// giflib gives a block with its length in front.
QByteArrayView gifBlockContent(const GifByteType* block)
{
    return block ? QByteArrayView(block + 1, block[0]) : QByteArrayView();
}

} // namespace

GifFile::GifFile(const FileContent& content) : m_file(content.open())
{
    const auto read = [](GifFileType* gif, GifByteType* data, int size) {
        return int(static_cast<QIODevice*>(gif->UserData)->read(reinterpret_cast<char*>(data), size));
    };
    int error = 0;
    m_gif.reset(DGifOpen(m_file.get(), read, &error));
    if (!m_gif)
        throw gifFailure(error, *m_file);
    list();
}

void GifFile::list()
{
    Patch patch;
    while (m_patches.size() <= maxFrames) {
        // Some programs end a block twice.
        while (m_file->peek(1) == QByteArrayView("\0", 1))
            m_file->skip(1);
        GifRecordType record = UNDEFINED_RECORD_TYPE;
        const int result = DGifGetRecordType(m_gif.get(), &record);
        m_endsOddly = result != GIF_OK && !m_patches.isEmpty();
        if (m_endsOddly || record == TERMINATE_RECORD_TYPE)
            return;
        require(result);
        if (record == EXTENSION_RECORD_TYPE) {
            readExtension(patch.control);
            continue;
        }
        patch.offset = m_file->pos();
        const int described = DGifGetImageHeader(m_gif.get());
        patch.area = {m_gif->Image.Left, m_gif->Image.Top, m_gif->Image.Width, m_gif->Image.Height};
        // A last patch of no pixels may lack its data.
        if (patch.area.isEmpty() && m_file->atEnd() && m_file->seek(m_file->size() - 1) && m_file->read(1) == ";")
            return;
        require(described);
        m_patches << std::exchange(patch, {});
        GifByteType* block = nullptr;
        do
            require(DGifGetCodeNext(m_gif.get(), &block));
        while (block);
    }
}

void GifFile::readExtension(GraphicsControlBlock& control)
{
    int label = 0;
    GifByteType* block = nullptr;
    require(DGifGetExtension(m_gif.get(), &label, &block));
    if (label == GRAPHICS_EXT_FUNC_CODE && gifBlockContent(block).size() >= 4)
        DGifExtensionToGCB(4, block + 1, &control);
    const bool statesRepeats = label == APPLICATION_EXT_FUNC_CODE &&
                               (gifBlockContent(block) == "NETSCAPE2.0" || gifBlockContent(block) == "ANIMEXTS1.0");
    while (block) {
        require(DGifGetExtensionNext(m_gif.get(), &block));
        if (statesRepeats && gifBlockContent(block).size() >= 3 && block[1] == 1) {
            const int repeats = qFromLittleEndian<quint16>(block + 2);
            m_plays = repeats == 0 ? 0 : repeats + 1;
        }
    }
}

void GifFile::decode(const Patch& patch, const RowSink& sink)
{
    if (patch.area.isEmpty())
        return;
    checkPictureSize(patch.area.width(), patch.area.height());
    m_file->seek(patch.offset);
    require(DGifGetImageHeader(m_gif.get()));
    // What the format recommends for a file with no palette.
    std::array<GifColorType, 2> blackAndWhite{{{0, 0, 0}, {255, 255, 255}}};
    const ColorMapObject* stated = m_gif->Image.ColorMap ? m_gif->Image.ColorMap : m_gif->SColorMap;
    const ColorMapObject palette = stated ? *stated : ColorMapObject{2, 1, false, blackAndWhite.data()};

    using Passes = QList<std::pair<int, int>>;
    std::vector<GifPixelType> row(patch.area.width());
    for (const auto& [first, step] : m_gif->Image.Interlace ? Passes{{0, 8}, {4, 8}, {2, 4}, {1, 2}} : Passes{{0, 1}}) {
        for (int y = first; y < patch.area.height(); y += step) {
            require(DGifGetLine(m_gif.get(), row.data(), int(row.size())));
            sink(y, row, palette);
        }
    }
}

void GifFile::require(int result) const
{
    if (result != GIF_OK)
        throw gifFailure(m_gif->Error, *m_file);
}

} // namespace sfumato
