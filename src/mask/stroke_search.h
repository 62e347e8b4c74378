#pragma once

#include "core/image.h"
#include "mask/shape_type.h"

#include <span>

namespace sfumato {

// What the shapes share whose picture is worked out from their strokes.

using StrokeEntries = std::span<const StrokeList::Entry* const>;

/// How many of its strokes the picture that the shape holds has taken in; nothing if it answers some other question.
std::optional<std::size_t> strokesTakenIn(Shape shape);

/// The matte after strokes that lie on the subject or, if they erase, on the background. Throws Cancelled or an Error.
/// It holds the first `taken` of them already.
Image withHints(Image matte, StrokeEntries strokes, std::size_t taken, Survey& survey, const Progress& progress);

/// A matte that is null or all black gives MaskPicture::black().
MaskPicture pictureOfMatte(const Image& matte);

} // namespace sfumato
