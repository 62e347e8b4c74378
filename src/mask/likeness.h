#pragma once

#include "core/image.h"
#include "detect/text/text_page.h"
#include "mask/find.h"
#include <stop_token>

namespace sfumato {

/// For things that say nothing, such as faces.
Likeness looksOf(const Image& picture, const QRectF& box, const std::stop_token& stop);
/// For things that differ in the least detail, such as codes.
Likeness pixelsUnder(const Image& picture, const QRect& box);
/// Each with the words under it for a likeness.
QList<Find> asFinds(const std::vector<TextFind>& finds);

/// Above 0 if two finds of frames close together may be one thing, and the higher the likelier. It errs towards 0,
/// since switching one off would uncover the other.
double kinship(const Find& first, const Find& second);

} // namespace sfumato
