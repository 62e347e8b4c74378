#pragma once

#include "io/codecs/readers.h"
#include "io/frames/frame_table.h"

#include <functional>

namespace sfumato {

class CodecChannel;

/// The frames of one file, which must outlive it. Making one decodes nothing.
struct FrameSource {
    FrameTable table;
    /// The next one, as it is seen.
    std::function<StoredImage()> next;
    /// Takes the place of `next` where a frame needs none of those before it.
    std::function<StoredImage(int index)> at;
};

FrameSource apngFrames(const QByteArray& bytes);
FrameSource avifFrames(const QByteArray& bytes);
FrameSource gifFrames(const QByteArray& bytes);
FrameSource tiffPages(const QByteArray& bytes);
FrameSource webpFrames(const QByteArray& bytes);

/// The one of those that fits the file. It has no frames if none does.
FrameSource framesOf(const QByteArray& bytes);
/// Empty for a still picture.
FrameTable frameTableOf(const QByteArray& bytes);
/// The helper's side of FrameReader.
void sendFrames(CodecChannel& channel, const QByteArray& bytes, int first);

/// With red, green, blue and alpha, at the depth that it has.
vips::VImage withRgbaBands(const vips::VImage& pixels);
/// A frame with the colour space and orientation of the file's still picture.
StoredImage inPlaceOf(StoredImage still, const vips::VImage& rgba);

} // namespace sfumato
