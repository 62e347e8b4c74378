#include "core/text.h"
#include "io/codecs/gif_canvas.h"
#include "io/codecs/readers.h"

namespace sfumato {

StoredImage readGif(const QByteArray& bytes)
{
    const auto canvas = std::make_shared<GifCanvas>(bytes);
    const int bands = canvas->startsOpaque() ? 3 : 4;
    StoredImage stored{.pixels = canvas->pixels().extract_band(0, vips::VImage::option()->set("n", bands)),
                       .fill = [canvas] { canvas->drawNextFrame(); }};
    if (canvas->table().count() > 1)
        stored.noteMoreFrames();
    if (canvas->file().endsOddly())
        stored.notes << Text::tr("This file holds irregular data. If the picture looks wrong, the file is damaged.");
    return stored;
}

} // namespace sfumato
