#include "io/codecs/gif_canvas.h"
#include "io/helper/program/frames.h"

namespace sfumato {

FrameSource gifFrames(const QByteArray& bytes)
{
    const auto canvas = std::make_shared<GifCanvas>(bytes);
    const auto next = [canvas] {
        const StoredImage frame{canvas->pixels()};
        canvas->drawNextFrame();
        return frame;
    };
    return {canvas->table(), next};
}

} // namespace sfumato
