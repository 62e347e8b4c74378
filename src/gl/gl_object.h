#pragma once

#include <QOpenGLContext>
#include <QOpenGLExtraFunctions>

#include <functional>

namespace sfumato::gl {

/// Those of the current context.
inline QOpenGLExtraFunctions& functions()
{
    return *QOpenGLContext::currentContext()->extraFunctions();
}

/// Owns a name of OpenGL's. Make it with its context current; if that is lost by the end, so is the name.
template <auto generate, auto release>
class Object {
public:
    Object() { std::invoke(generate, functions(), 1, &m_name); }
    ~Object()
    {
        if (QOpenGLContext::currentContext() == m_context)
            std::invoke(release, functions(), 1, &m_name);
    }
    Q_DISABLE_COPY_MOVE(Object)

    [[nodiscard]] GLuint name() const { return m_name; }

private:
    const QOpenGLContext* m_context = QOpenGLContext::currentContext();
    GLuint m_name = 0;
};

using TextureName = Object<&QOpenGLExtraFunctions::glGenTextures, &QOpenGLExtraFunctions::glDeleteTextures>;
using Buffer = Object<&QOpenGLExtraFunctions::glGenBuffers, &QOpenGLExtraFunctions::glDeleteBuffers>;
using Framebuffer = Object<&QOpenGLExtraFunctions::glGenFramebuffers, &QOpenGLExtraFunctions::glDeleteFramebuffers>;
using VertexArray = Object<&QOpenGLExtraFunctions::glGenVertexArrays, &QOpenGLExtraFunctions::glDeleteVertexArrays>;

/// Throws DeviceError if any call since the last check has failed.
void checkErrors();

} // namespace sfumato::gl
