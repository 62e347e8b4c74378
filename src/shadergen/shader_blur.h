#pragma once

#include "filters/kernel_access.h"
#include "filters/parameters/blur_parameters.h"
#include "recipe/step.h"
#include "shadergen/shader_taps.h"

namespace sfumato {

/// All of a step that an export carries.
struct ShaderBlur {
    Kernel kernel;
    TapLayout layout = TapLayout::Separate;
    Light light = Light::Linear; ///< For Godot. Elsewhere the format of the textures decides.

    /// The step's filter must have a kernel.
    static ShaderBlur of(const Step& step, TapLayout layout)
    {
        return {step.filter->kernel->read(step.arguments), layout, lightOf(step.arguments)};
    }
};

} // namespace sfumato
