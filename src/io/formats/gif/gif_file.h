#pragma once

#include "io/media/file_content.h"
#include "io/owned.h"
#include <QIODevice>

#include <QList>
#include <QRect>

#include <gif_lib.h>

#include <functional>
#include <span>

namespace sfumato {

/// A GIF file, through giflib. Failures are Errors.
class GifFile {
public:
    /// One of the rectangles that are laid on the canvas in turn.
    struct Patch {
        qint64 offset = 0;
        QRect area;
        GraphicsControlBlock control{.TransparentColor = NO_TRANSPARENT_COLOR};
    };
    /// `y` counts from the top of the patch. The palette may be shorter than the indices need.
    using RowSink = std::function<void(int y, std::span<GifPixelType> indices, const ColorMapObject& palette)>;

    /// Lists the patches, and decodes none. Listing stops just past the limit on frames.
    explicit GifFile(const FileContent& content);
    Q_DISABLE_COPY_MOVE(GifFile)
    ~GifFile() = default;

    /// As the header states it.
    [[nodiscard]] QSize screen() const { return {m_gif->SWidth, m_gif->SHeight}; }
    [[nodiscard]] const QList<Patch>& patches() const { return m_patches; }
    /// As in a FrameTable.
    [[nodiscard]] int plays() const { return m_plays; }
    /// Whether something other than the trailer follows the last patch.
    [[nodiscard]] bool endsOddly() const { return m_endsOddly; }

    /// Gives the rows in the order stored.
    void decode(const Patch& patch, const RowSink& sink);

private:
    static void close(GifFileType* gif) { DGifCloseFile(gif, nullptr); }

    void list();
    void readExtension(GraphicsControlBlock& control);
    void require(int result) const;

    std::unique_ptr<QIODevice> m_file;
    Owned<GifFileType, close> m_gif;
    QList<Patch> m_patches;
    int m_plays = 1;
    bool m_endsOddly = false;
};

} // namespace sfumato
