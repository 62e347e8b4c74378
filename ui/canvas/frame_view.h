#pragma once

#include "editor/preview.h"

#include <QOpenGLExtraFunctions>
#include <QOpenGLWidget>

namespace sfumato {

/// Draws finished frames with OpenGL, over a chequerboard. It knows nothing of documents or input.
class FrameView : public QOpenGLWidget, private QOpenGLExtraFunctions {
    Q_OBJECT
public:
    struct Layer {
        Image pixels;         ///< RGBA of 8 bits.
        QTransform placement; ///< From the frame's pixels to device pixels.
        QRect clip;           ///< In device pixels.
        bool smooth = false;  ///< Otherwise its pixels are drawn as squares.
        bool opaque = false;
    };

    explicit FrameView(QWidget* parent);
    ~FrameView() override;

    /// Later layers cover earlier ones.
    void setLayers(std::vector<Layer> layers);
    /// The size of the framebuffer, which at a fractional display scale is not simply a multiple of size().
    [[nodiscard]] QSize deviceSize() const { return size() * devicePixelRatio(); }

    /// What the canvas needs. It must be the default format before the application is made.
    static QSurfaceFormat surfaceFormat();
    /// Whether a context of that format can be had.
    static bool isSupported();

protected:
    void initializeGL() override;
    void resizeGL(int width, int height) override;
    void paintGL() override;
    void changeEvent(QEvent* event) override;

private:
    struct Resources;
    void releaseResources();
    /// Into the bound texture, whose rows run upwards.
    void upload(const Image& pixels, QPoint bottomLeft);
    void copyToScreen(const Layer& layer, QPoint position);
    void draw(const Layer& layer, std::size_t slot);

    std::vector<Layer> m_layers;
    std::unique_ptr<Resources> m_resources;
    bool m_stale = true;
};

} // namespace sfumato
