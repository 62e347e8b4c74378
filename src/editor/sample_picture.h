#pragma once

#include <QImage>

namespace sfumato {

/// A picture to try things on, drawn afresh and the same every time: a balloon over a mountain lake at dusk. It has a
/// subject to keep sharp, depth, fine detail, and small lights for a lens blur.
QImage samplePicture();

} // namespace sfumato
