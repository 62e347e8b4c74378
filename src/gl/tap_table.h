#pragma once

#include "gl/gl_object.h"
#include "plan/taps.h"

namespace sfumato::gl {

/// Taps on the device, in the layout that resample.glsl describes.
class TapTable {
public:
    /// `block` is 1 for fragment shaders, and a multiple of 4 for compute shaders.
    TapTable(const Taps& taps, int block);

    /// For the program that is bound. A fragment shader reads the table from texture unit 1.
    void bind(GLuint program) const;

private:
    int m_block;
    int m_period;
    int m_stride;
    int m_count = 0;
    Buffer m_buffer;
    TextureName m_texture;
};

} // namespace sfumato::gl
