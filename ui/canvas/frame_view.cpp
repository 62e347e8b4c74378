#include "ui/canvas/frame_view.h"

#include <QOffscreenSurface>
#include <QOpenGLBuffer>
#include <QOpenGLShaderProgram>
#include <QOpenGLTexture>
#include <QOpenGLVertexArrayObject>

#include <cstring>

namespace sfumato {
namespace {

/// Where the layer's top left corner lies, if its pixels can go to the screen as they are.
std::optional<QPoint> plainPosition(const FrameView::Layer& layer)
{
    const QPoint position = layer.placement.map(QPointF()).toPoint();
    const auto isOnlyMoved = [&](QPointF corner) {
        return (layer.placement.map(corner) - corner - position).manhattanLength() < 0.01;
    };
    const QSize size = layer.pixels.size();
    const bool plain = layer.opaque && isOnlyMoved(QPointF()) && isOnlyMoved(QPointF(size.width(), 0)) &&
                       isOnlyMoved(QPointF(0, size.height()));
    return plain ? std::optional(position) : std::nullopt;
}

} // namespace

struct FrameView::Resources {
    struct Slot {
        QOpenGLTexture texture{QOpenGLTexture::Target2D};
        Image uploaded;
    };

    QOpenGLShaderProgram program;
    QOpenGLVertexArrayObject vertices;
    QOpenGLBuffer staging{QOpenGLBuffer::PixelUnpackBuffer};
    std::map<std::size_t, Slot> textures;
};

FrameView::FrameView(QWidget* parent) : QOpenGLWidget(parent)
{
    // Keeps the framebuffer, so that repainting an overlay does not draw the picture again.
    setUpdateBehavior(PartialUpdate);
}

FrameView::~FrameView()
{
    releaseResources();
    if (context())
        context()->disconnect(this);
}

void FrameView::setLayers(std::vector<Layer> layers)
{
    const auto same = [](const Layer& first, const Layer& second) {
        return first.pixels.row(0) == second.pixels.row(0) && first.placement == second.placement &&
               first.clip == second.clip;
    };
    if (std::ranges::equal(layers, m_layers, same))
        return;
    m_layers = std::move(layers);
    m_stale = true;
    update();
}

QSurfaceFormat FrameView::surfaceFormat()
{
    QSurfaceFormat format;
    format.setVersion(3, 3);
    format.setProfile(QSurfaceFormat::CoreProfile);
    format.setSamples(0); // Which makes the framebuffer a plain texture.
    return format;
}

bool FrameView::isSupported()
{
    QOpenGLContext context;
    if (!context.create() || context.isOpenGLES() || context.format().version() < surfaceFormat().version())
        return false;
    QOffscreenSurface surface;
    surface.create();
    return context.makeCurrent(&surface);
}

void FrameView::initializeGL()
{
    initializeOpenGLFunctions();
    m_resources = std::make_unique<Resources>();
    m_resources->program.addShaderFromSourceFile(QOpenGLShader::Vertex, ":/shaders/canvas/frame.vert");
    m_resources->program.addShaderFromSourceFile(QOpenGLShader::Fragment, ":/shaders/canvas/frame.frag");
    m_resources->program.link();
    m_resources->vertices.create();
    m_resources->staging.create();
    m_resources->staging.setUsagePattern(QOpenGLBuffer::StreamDraw);
    connect(context(), &QOpenGLContext::aboutToBeDestroyed, this, &FrameView::releaseResources);
}

void FrameView::resizeGL(int /*width*/, int /*height*/)
{
    m_stale = true;
}

void FrameView::paintGL()
{
    if (!std::exchange(m_stale, false))
        return;
    // Qt's own viewport is a pixel short at some fractional scales.
    glViewport(0, 0, deviceSize().width(), deviceSize().height());
    const QColor surround = palette().color(QPalette::Dark);
    glClearColor(surround.redF(), surround.greenF(), surround.blueF(), 1);
    glClear(GL_COLOR_BUFFER_BIT);

    const QOpenGLVertexArrayObject::Binder vertices(&m_resources->vertices);
    m_resources->program.bind();
    m_resources->program.setUniformValue("squaresPerPixel", 1.0F / std::round(8 * float(devicePixelRatio())));
    glEnable(GL_SCISSOR_TEST);
    for (std::size_t slot = 0; slot < m_layers.size(); ++slot) {
        if (const std::optional<QPoint> position = plainPosition(m_layers[slot]))
            copyToScreen(m_layers[slot], *position);
        else
            draw(m_layers[slot], slot);
    }
    glDisable(GL_SCISSOR_TEST);
    std::erase_if(m_resources->textures, [this](const auto& slot) { return slot.first >= m_layers.size(); });
}

void FrameView::changeEvent(QEvent* event)
{
    m_stale = m_stale || event->type() == QEvent::PaletteChange;
    QOpenGLWidget::changeEvent(event);
}

void FrameView::releaseResources()
{
    makeCurrent();
    m_resources.reset();
    doneCurrent();
}

void FrameView::upload(const Image& pixels, QPoint bottomLeft)
{
    // From a buffer the GPU rearranges the pixels; from plain memory the driver does, several times slower.
    const int rowBytes = 4 * pixels.width();
    QOpenGLBuffer& staging = m_resources->staging;
    staging.bind();
    staging.allocate(rowBytes * pixels.height());
    const auto access = QOpenGLBuffer::RangeWrite | QOpenGLBuffer::RangeInvalidateBuffer;
    if (auto* staged = static_cast<std::byte*>(staging.mapRange(0, rowBytes * pixels.height(), access))) {
        for (int y = pixels.height(); y-- > 0; staged += rowBytes)
            std::memcpy(staged, pixels.row(y), rowBytes);
        staging.unmap();
        glTexSubImage2D(GL_TEXTURE_2D, 0, bottomLeft.x(), bottomLeft.y(), pixels.width(), pixels.height(), GL_RGBA,
                        GL_UNSIGNED_BYTE, nullptr);
    }
    staging.release();
}

/// In software, a shader takes several times as long as this copy.
void FrameView::copyToScreen(const Layer& layer, QPoint position)
{
    const QRect shown = layer.pixels.rect().translated(position) & layer.clip & QRect(QPoint(), deviceSize());
    if (shown.isEmpty())
        return;
    GLint screen = 0;
    glGetFramebufferAttachmentParameteriv(GL_FRAMEBUFFER, GL_COLOR_ATTACHMENT0, GL_FRAMEBUFFER_ATTACHMENT_OBJECT_NAME,
                                          &screen);
    glBindTexture(GL_TEXTURE_2D, screen);
    upload(layer.pixels.part(shown.translated(-position)), {shown.x(), deviceSize().height() - 1 - shown.bottom()});
    glBindTexture(GL_TEXTURE_2D, 0);
}

void FrameView::draw(const Layer& layer, std::size_t slot)
{
    auto& [texture, uploaded] = m_resources->textures[slot];
    if (uploaded.size() != layer.pixels.size()) {
        texture.destroy();
        texture.setFormat(QOpenGLTexture::RGBA8_UNorm);
        texture.setSize(layer.pixels.width(), layer.pixels.height());
        texture.allocateStorage();
        texture.setWrapMode(QOpenGLTexture::ClampToEdge);
    }
    texture.bind();
    if (uploaded.size() != layer.pixels.size() || uploaded.row(0) != layer.pixels.row(0)) {
        uploaded = layer.pixels;
        upload(uploaded, {0, 0});
    }
    const auto filter = layer.smooth ? QOpenGLTexture::Linear : QOpenGLTexture::Nearest;
    texture.setMinMagFilters(filter, filter);

    const QSizeF view = deviceSize();
    const QTransform toClipSpace(2 / view.width(), 0, 0, -2 / view.height(), -1, 1);
    const QTransform fromUnitSquare = QTransform::fromScale(uploaded.width(), uploaded.height());
    m_resources->program.setUniformValue("placement", QMatrix4x4(fromUnitSquare * layer.placement * toClipSpace));
    const QRect clip = layer.clip & QRect(QPoint(), deviceSize());
    glScissor(clip.x(), deviceSize().height() - clip.y() - clip.height(), clip.width(), clip.height());
    glDrawArrays(GL_TRIANGLE_STRIP, 0, 4);
}

} // namespace sfumato
