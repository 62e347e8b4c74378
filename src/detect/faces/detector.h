#pragma once

#include "detect/faces/faces.h"
#include "detect/runtime/session.h"

namespace sfumato::finding {

constexpr auto faceModel = "yunet";

/// Both sides of what the model is shown must be multiples of this.
constexpr int detectorPitch = 32;

/// Runs YuNet on a view, in whose pixels the answers are. It sees faces of about 10 to 300 pixels that are nearly
/// upright, and reports each several times, with no tilt.
std::vector<Face> detectFaces(const Session& model, Tensor view, double leastConfidence, const std::stop_token& stop);

/// Intersection over union.
double boxOverlap(const QRectF& first, const QRectF& second);

/// Keeps the surest report of each face, the surest first, with a larger box if one nearly as sure has it.
std::vector<Face> withoutRepeats(std::vector<Face> faces, const std::stop_token& stop);

} // namespace sfumato::finding
