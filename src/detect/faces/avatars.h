#pragma once

#include "core/image.h"
#include "core/progress.h"
#include <QRect>
#include <vector>

namespace sfumato {

/// Small round or square tiles on a plain ground that show something: a photo, initials or a pattern. An icon on a
/// coloured tile is one too. From the top. Throws Cancelled.
std::vector<QRect> findAvatars(const Image& picture, const Progress& progress = {});

/// With each painted over in the colour of its ground.
Image withoutAvatars(const Image& picture, const std::vector<QRect>& avatars);

} // namespace sfumato
