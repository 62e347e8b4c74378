#pragma once

#include "io/codecs/gif_file.h"
#include "io/codecs/vips.h"
#include "io/frames/frame_table.h"

namespace sfumato {

/// Plays a GIF as browsers do: the canvas starts transparent, whatever background colour the file names.
class GifCanvas {
public:
    /// Checks the size limits, and decodes nothing.
    explicit GifCanvas(const QByteArray& bytes);

    [[nodiscard]] const GifFile& file() const { return m_file; }
    [[nodiscard]] FrameTable table() const;
    [[nodiscard]] bool startsOpaque() const;
    /// Red, green, blue and alpha. Take them before drawNextFrame(), which fills them in place.
    [[nodiscard]] vips::VImage pixels();
    void drawNextFrame();

private:
    void draw(const GifFile::Patch& patch);
    void fill(const QRect& area, const QByteArray& rows);
    [[nodiscard]] QByteArray rowsOf(const QRect& area);
    [[nodiscard]] uchar* pixelAt(int x, int y);

    GifFile m_file;
    QRect m_bounds;
    bool m_isOneFrame; ///< The patches are the tiles of one picture, or there are none.
    vips::VImage m_pixels;
    int m_drawn = 0;
    QRect m_undoneArea; ///< Gets `m_undoneRows`, or is cleared if there are none, before the next frame.
    QByteArray m_undoneRows;
};

} // namespace sfumato
