#include "gl/gl_object.h"

#include "core/error.h"
#include "core/text.h"

namespace sfumato::gl {

void checkErrors()
{
    const GLenum error = functions().glGetError();
    if (error == GL_OUT_OF_MEMORY)
        throw DeviceError(Text::tr("the graphics device is out of memory"));
    if (error != GL_NO_ERROR)
        throw DeviceError(Text::tr("the graphics device failed with OpenGL error 0x%1").arg(error, 4, 16, QChar('0')));
}

} // namespace sfumato::gl
