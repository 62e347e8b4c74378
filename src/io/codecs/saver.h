#pragma once

#include "io/codecs/vips.h"
#include "io/encoder.h"

namespace sfumato {

Error encodingFailure(const Encoding& encoding, const QString& cause);

/// The smallest whole numbers in about the proportions of `ratio`.
QSize wholeRatio(QSizeF ratio);

/// Gets an image that is tagged with all of the encoding, and a target that leads to the sink.
using VipsSaver = std::function<void(const vips::VImage&, const vips::VTarget&)>;
/// It notices a stop only when the saver takes rows or gives bytes.
void saveWithVips(const ProgressiveImage& pixels, const Encoding& encoding, const ByteSink& sink,
                  const Progress& progress, const VipsSaver& save);
/// Unless it is told to strip such a file, libvips makes up metadata for it.
bool holdsOnlyPixels(const Encoding& encoding);

/// Makes a codec's `write` of a function that takes a whole picture, in rows without padding.
template <void (&write)(const Image&, const Encoding&, const ByteSink&)>
void onceFinished(const ProgressiveImage& pixels, const Encoding& encoding, const ByteSink& sink,
                  const Progress& progress)
{
    pixels.waitForRows(pixels.image().height(), progress.stop);
    progress.report(0.5); // These codecs tell nothing until they are done.
    write(pixels.image(), encoding, sink);
}

/// For formats that have nowhere else to state a resolution. Empty if there is nothing to tell.
QByteArray exifWithResolution(const Encoding& encoding);

/// With grey repeated in three channels.
Image asColor(const Image& image);

} // namespace sfumato
