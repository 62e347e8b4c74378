#pragma once

#include "io/frames/frame_source.h"
#include <QImage>

namespace sfumato {

/// What one frame of a GIF, APNG or WebP file lays on the canvas.
struct AnimationPatch {
    /// What becomes of its area before the next frame.
    enum class Disposal { Stays, Cleared, Undone };

    QRect area;
    Disposal disposal = Disposal::Stays;
    bool blends = false; ///< Otherwise it replaces what is under it.
};

/// Plays patches as browsers do: the canvas starts transparent, whatever background the file names.
class AnimationCanvas {
public:
    /// Gives the pixels of a patch in any format, or a null image if they are damaged. It may throw an Error.
    using Decoder = std::function<QImage(int index)>;

    /// Checks the size limits. `depth` is 8 or 16.
    AnimationCanvas(QSize size, int depth, QList<AnimationPatch> patches, Decoder decode);

    /// Red, green, blue and alpha, which show() fills in place.
    [[nodiscard]] vips::VImage pixels();
    /// Goes on from the frame that it shows or from the last key frame, whichever is nearer.
    void show(int index);

private:
    const vips::VImage& memory();
    [[nodiscard]] bool isKeyFrame(int index) const;
    [[nodiscard]] QImage areaOf(const QRect& area);
    void draw(int index);

    QRect m_bounds;
    int m_depth;
    QList<AnimationPatch> m_patches;
    Decoder m_decode;
    vips::VImage m_pixels;
    std::optional<int> m_shown;
    QImage m_covered; ///< What the patch that is shown has covered, if that is to come back.
};

/// Frames with the colour space and orientation of the file's still picture, which `readStill` makes of `stillBytes`.
FrameSource framesOnCanvas(const FrameTable& table, const std::shared_ptr<AnimationCanvas>& canvas,
                           const std::function<QByteArray()>& stillBytes, StoredImage (*readStill)(const QByteArray&));

} // namespace sfumato
