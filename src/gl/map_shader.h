#pragma once

#include "gl/pass_runner.h"
#include "plan/program.h"

namespace sfumato::gl {

/// Lookup tables are wrapped into textures this wide, which every OpenGL allows.
constexpr int tableWidth = 1024;

/// A program as GLSL. Numbers become uniforms, so dragging a slider compiles nothing.
struct MapShader {
    Shader shader;
    std::vector<float> constants;           ///< Padded to whole vec4s.
    std::vector<const LookupTable*> tables; ///< Bound as further inputs, after the node's own.

    static MapShader of(const Program& program, int inputCount);
};

} // namespace sfumato::gl
