#pragma once

#include "detect/subject/planes.h"
#include "detect/subject/subject.h"
#include <span>

namespace sfumato::finding {

/// How far each pixel of `matte` goes over to the stroke's side: 0 for all that the stroke leaves alone.
Plane takenByStroke(const Image& picture, const Plane& matte, const SubjectHint& hint,
                    std::span<const SubjectHint> earlier, const std::stop_token& stop);

} // namespace sfumato::finding
