#include "ui/canvas/scene.h"

#include "recipe/geometry.h"

#include <QtMath>

namespace sfumato {
namespace {

/// Where copies meet, opposite sides of the result show at once, and the one frame that holds both can be far larger
/// than the view. Past this length it is rendered smaller.
constexpr int longestTiledFrame = 4096;

FrameView::Layer layerOf(const Frame& frame, const Scene& scene, const QRect& clip, QPoint shift)
{
    const ViewRequest& request = frame.request;
    const QSizeF output = outputSize(request.picture.size(), request.recipe);
    const QTransform placement =
        frame.pixels.toRegion * QTransform::fromTranslate(request.region.x(), request.region.y()) *
        QTransform::fromScale(output.width() / request.scaledSize.width(),
                              output.height() / request.scaledSize.height()) *
        sourceToOutput(request.picture.size(), request.recipe).inverted() * scene.sourceToDevice;
    const QSize onScreen = scene.placed().size();
    const bool magnified = !request.isReduced() && onScreen.width() >= request.scaledSize.width();
    return {frame.pixels, placement * QTransform::fromTranslate(shift.x(), shift.y()),
            clip & scene.placed().translated(shift), !magnified && request.scaledSize != onScreen};
}

} // namespace

QRect Scene::placed() const
{
    const QTransform outputToDevice = sourceToOutput(picture.size(), recipe).inverted() * sourceToDevice;
    const QRectF exact = outputToDevice.mapRect(QRectF(QPointF(), outputSize(picture.size(), recipe)));
    return {exact.topLeft().toPoint(), exact.size().toSize().expandedTo({1, 1})};
}

QList<QPoint> Scene::copies() const
{
    const QRect place = placed();
    const int around = isTiled ? tilesAcross / 2 : 0;
    QList<QPoint> shifts;
    for (int row = -around; row <= around; ++row) {
        for (int column = -around; column <= around; ++column) {
            if (const QPoint shift(column * place.width(), row * place.height());
                place.translated(shift).intersects(view))
                shifts << shift;
        }
    }
    return shifts;
}

std::optional<ViewRequest> Scene::request() const
{
    const QRect place = placed();
    QRect visible;
    for (const QPoint shift : copies())
        visible |= (place & view.translated(-shift)).translated(-place.topLeft());
    if (visible.isEmpty())
        return std::nullopt;
    const QSize output = outputSize(picture.size(), recipe);
    // Marks stay sharp where the picture's pixels are enlarged.
    const int factor = recipe.marks.isEmpty() ? 1 : std::min(qCeil(1.0 * place.width() / output.width() - 1e-6), 16);
    QSize scaled = factor > 1 ? output * factor : place.size().boundedTo(output);
    const double longest = 1.0 * std::max(visible.width(), visible.height()) * scaled.width() / place.width();
    if (const int limit = std::max({longestTiledFrame, view.width(), view.height()}); isTiled && longest > limit)
        scaled = (scaled * (limit / longest)).boundedTo(output).expandedTo({1, 1});
    const QTransform toScaled =
        QTransform::fromScale(double(scaled.width()) / place.width(), double(scaled.height()) / place.height());
    return ViewRequest{picture, recipe,
                       scaled,  toScaled.mapRect(QRectF(visible)).toAlignedRect() & QRect(QPoint(), scaled),
                       false,   drawsTextures};
}

Scene Scene::original() const
{
    return {picture, {.framing = recipe.framing}, sourceToDevice, view, drawsTextures, isTiled};
}

void FrameStore::add(const Frame& frame)
{
    m_newest = frame;
    if (frame.request.region.size() == frame.request.scaledSize)
        m_whole = frame;
    else if (m_whole && m_whole->request.recipe != frame.request.recipe)
        m_whole.reset();
}

void FrameStore::appendLayers(std::vector<FrameView::Layer>& layers, const Scene& scene, const QRect& clip) const
{
    if (!m_newest)
        return;
    std::vector<FrameView::Layer> newest;
    for (const QPoint shift : scene.copies()) {
        const FrameView::Layer& layer = newest.emplace_back(layerOf(*m_newest, scene, clip, shift));
        const bool leavesGaps =
            !layer.placement.mapRect(QRect(QPoint(), layer.pixels.size())).contains(layer.clip & scene.view);
        if (leavesGaps && m_whole && !m_whole->pixels.isSameAs(layer.pixels))
            layers.push_back(layerOf(*m_whole, scene, clip, shift));
    }
    layers.insert(layers.end(), newest.begin(), newest.end());
}

} // namespace sfumato
