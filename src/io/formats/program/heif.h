#pragma once

#include "io/encoder.h"
#include "io/formats/program/codecs.h"

namespace sfumato {

// HEIC and AVIF share their container, and either brand may hold either codec.

StoredImage readHeif(const QByteArray& bytes);
std::optional<StoredImage> readHeifDepthMap(const QByteArray& bytes);

/// The picture or first frame, through libavif. Empty if libavif does not take the file's header, as with overlays and
/// more than 268 megapixels. `bytes` must outlive the result.
std::optional<StoredImage> readAvif(const QByteArray& bytes);
void writeAvif(const Image& image, const Encoding& encoding, const ByteSink& sink);

/// A profile comes before code points, unless they say PQ or HLG, of which a profile holds only a likeness.
void applyHeifColor(StoredImage& stored, const QByteArray& profile, const CodePoints& points);

} // namespace sfumato
