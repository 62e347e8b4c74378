#pragma once

#include "filters/filter_input.h"

namespace sfumato {

/// In the order of the choices of `mask-mode`.
enum class MaskMode { Isolate, Mix, Depth, Distance };

/// `mask-mode` with every choice up to `last`.
Parameter maskModeParameter(MaskMode last);
/// These go with MaskMode::Distance.
Parameter focusParameter();
Parameter focusRangeParameter();

MaskMode maskModeOf(const Arguments& arguments);
ParameterValue valueOf(MaskMode mode);
Arguments withMaskMode(Arguments arguments, MaskMode mode);

/// The distances that are sharp.
struct Focus {
    double middle = 0;
    double range = 0;
};

/// Nothing unless the arguments, of any filter, ask for MaskMode::Distance.
std::optional<Focus> focusOf(const Arguments& arguments);
/// Rounds the values, and keeps them in their range.
Arguments withFocus(Arguments arguments, const Focus& focus);

/// Whether the step's mask sets the size of its blur, so that it must not also blend the result.
bool sizesByMask(const Arguments& arguments);
bool masksByIsolating(const Arguments& arguments);

/// Blurs a field at `fraction` of the step's size, which is never 0.
using ScalableBlur = std::function<Field(const Field& field, double fraction)>;

struct Blurred {
    Layer layer;
    Expr fraction; ///< Of the step's size, at each pixel.
};

/// Applies `blur` to `layer` as the input's `mask-mode` asks. `sigma` is the blur's spread in the layer's pixels.
Blurred blurByMaskMode(const FilterInput& input, const Layer& layer, double sigma, const ScalableBlur& blur);

} // namespace sfumato
