#pragma once

#include "core/error.h"
#include "filters/kernel_access.h"
#include "support/pictures.h"

#include <QOffscreenSurface>
#include <QOpenGLExtraFunctions>
#include <QOpenGLFramebufferObject>
#include <QOpenGLShaderProgram>
#include <QOpenGLVertexArrayObject>

namespace sfumato::test {

// In the order in which the exported files number them.
inline const QStringList passNames{"Horizontal", "Vertical", "Reduce", "Enlarge"};
inline const QStringList kawasePassNames{"Down", "Up"};

/// Does what the exported files ask of the program that uses them.
class ShaderHost : private QOpenGLExtraFunctions {
public:
    /// What the textures hold: floats with colour weighted by alpha, or an ordinary picture's bytes.
    enum class Storage { Floats, Bytes };

    explicit ShaderHost(Storage storage = Storage::Floats) : m_storage(storage)
    {
        QSurfaceFormat format;
        format.setVersion(3, 3);
        format.setProfile(QSurfaceFormat::CoreProfile);
        m_context.setFormat(format);
        m_surface.create();
        if (!m_context.create() || !m_context.makeCurrent(&m_surface))
            throw DeviceError("No OpenGL 3.3");
        initializeOpenGLFunctions();
        m_vertices.create();
        m_vertices.bind();
    }

    /// Takes GLSL for each of `passNames`, and mixes the stored values.
    Image blur(const Image& image, const BlurKernel& kernel, const QStringList& passes, GLint wrap)
    {
        const int factor = kernel.downsample;
        const QSize reduced((image.width() + factor - 1) / factor, (image.height() + factor - 1) / factor);
        Target current = upload(image);
        const auto draw = [&](const QString& name, QSize size) {
            const auto pass = static_cast<int>(passNames.indexOf(name));
            QOpenGLShaderProgram program;
            link(program, passes[pass]);
            const QVector2D coverage(1.F * reduced.width() * factor / image.width(),
                                     1.F * reduced.height() * factor / image.height());
            program.setUniformValue("blur_size", static_cast<float>(kernel.spread));
            program.setUniformValue("downsample", factor);
            program.setUniformValue("coverage", coverage);
            program.setUniformValue("unity._BlurSize", static_cast<float>(kernel.spread));
            program.setUniformValue("unity._Downsample", static_cast<float>(factor));
            program.setUniformValue("unity._Coverage", coverage.toVector4D());
            setPass(program, pass, *current);
            current = drawn(*current, size, wrap);
        };
        if (factor > 1)
            draw("Reduce", reduced);
        for (int i = 0; i < kernel.iterations; ++i) {
            draw("Horizontal", reduced);
            draw("Vertical", reduced);
        }
        if (factor > 1)
            draw("Enlarge", image.size());
        return download(*current);
    }

    /// The same for each of `kawasePassNames`.
    Image blur(const Image& image, const DualKawase& kawase, const QStringList& passes, GLint wrap)
    {
        Target current = upload(image);
        const auto draw = [&](int pass, int level) {
            const QSize size(((image.width() - 1) >> level) + 1, ((image.height() - 1) >> level) + 1);
            QOpenGLShaderProgram program;
            link(program, passes[pass]);
            program.setUniformValue("offset", static_cast<float>(kawase.offset));
            program.setUniformValue("targetSize", QSizeF(size));
            program.setUniformValue("unity._Offset", static_cast<float>(kawase.offset));
            setPass(program, pass, *current);
            current = drawn(*current, size, wrap);
        };
        for (int level = 1; level <= kawase.passes; ++level)
            draw(0, level);
        for (int level = kawase.passes - 1; level >= 0; --level)
            draw(1, level);
        return download(*current);
    }

private:
    using Target = std::unique_ptr<QOpenGLFramebufferObject>;

    void setPass(QOpenGLShaderProgram& program, int pass, const QOpenGLFramebufferObject& source) const
    {
        for (const char* name : {"blurPass", "blur_pass"})
            program.setUniformValue(name, pass);
        program.setUniformValue("stays_packed", m_storage == Storage::Bytes);
        program.setUniformValue("texel", 1.F / source.width(), 1.F / source.height());
        for (const char* name : {"unity._MainTex_TexelSize", "unity._BlitTexture_TexelSize"})
            program.setUniformValue(name, 1.F / source.width(), 1.F / source.height(), 0, 0);
    }

    [[nodiscard]] Target newTarget(QSize size) const
    {
        return std::make_unique<QOpenGLFramebufferObject>(size, QOpenGLFramebufferObject::NoAttachment, GL_TEXTURE_2D,
                                                          m_storage == Storage::Floats ? GL_RGBA32F : GL_RGBA8);
    }

    static void link(QOpenGLShaderProgram& program, const QString& fragment)
    {
        program.addShaderFromSourceCode(QOpenGLShader::Vertex, R"(#version 330 core
            out vec2 uv;
            void main() {
                uv = 2.0 * vec2(gl_VertexID & 1, gl_VertexID >> 1);
                gl_Position = vec4(2.0 * uv - 1.0, 0.0, 1.0);
            })");
        if (!program.addShaderFromSourceCode(QOpenGLShader::Fragment, fragment) || !program.bind())
            throw Error(program.log());
    }

    Target upload(const Image& image)
    {
        std::vector<QVector4D> pixels;
        for (int y = 0; y < image.height(); ++y)
            for (int x = 0; x < image.width(); ++x) {
                const Rgba color = colorAt(image, x, y);
                const double weight = m_storage == Storage::Floats ? color[3] : 1;
                pixels.emplace_back(color[0] * weight, color[1] * weight, color[2] * weight, color[3]);
            }
        Target target = newTarget(image.size());
        glBindTexture(GL_TEXTURE_2D, target->texture());
        glTexSubImage2D(GL_TEXTURE_2D, 0, 0, 0, image.width(), image.height(), GL_RGBA, GL_FLOAT, pixels.data());
        return target;
    }

    Target drawn(const QOpenGLFramebufferObject& source, QSize size, GLint wrap)
    {
        Target target = newTarget(size);
        target->bind();
        glViewport(0, 0, size.width(), size.height());
        glBindTexture(GL_TEXTURE_2D, source.texture());
        for (const GLenum filter : {GL_TEXTURE_MIN_FILTER, GL_TEXTURE_MAG_FILTER})
            glTexParameteri(GL_TEXTURE_2D, filter, GL_LINEAR);
        for (const GLenum axis : {GL_TEXTURE_WRAP_S, GL_TEXTURE_WRAP_T})
            glTexParameteri(GL_TEXTURE_2D, axis, wrap);
        glDrawArrays(GL_TRIANGLES, 0, 3);
        return target;
    }

    Image download(QOpenGLFramebufferObject& source)
    {
        std::vector<QVector4D> pixels(source.width() * source.height());
        source.bind();
        glReadPixels(0, 0, source.width(), source.height(), GL_RGBA, GL_FLOAT, pixels.data());
        return paint(source.size(), {4, 16}, [&](int x, int y) {
            const QVector4D pixel = pixels[y * source.width() + x];
            const double weight = m_storage == Storage::Floats ? std::max<double>(pixel.w(), 1e-12) : 1;
            return Rgba{pixel.x() / weight, pixel.y() / weight, pixel.z() / weight, pixel.w()};
        });
    }

    Storage m_storage;
    QOffscreenSurface m_surface;
    QOpenGLContext m_context;
    QOpenGLVertexArrayObject m_vertices;
};

} // namespace sfumato::test
