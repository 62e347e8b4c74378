#pragma once

#include "editor/showing/preview.h"
#include "ui/canvas/frame_view.h"

namespace sfumato {

/// A picture with a recipe, laid out in a view: what to ask the engine for, and where its answers belong.
struct Scene {
    static constexpr int tilesAcross = 3;

    Picture picture;
    Recipe recipe;
    QTransform sourceToDevice;
    QRect view;
    bool drawsTextures = false; ///< Frames may then stay on the graphics card.
    bool isTiled = false;       ///< Copies of the result lie all around it.

    /// The result's place in device pixels.
    [[nodiscard]] QRect placed() const;
    /// How far from there each visible copy lies, the result itself among them.
    [[nodiscard]] QList<QPoint> copies() const;
    /// The visible part, at the scale of the screen or at full size, whichever is smaller. Empty if none is visible.
    [[nodiscard]] std::optional<ViewRequest> request() const;
    /// The same framing with no steps.
    [[nodiscard]] Scene original() const;
};

/// The newest frame of a view, and the last one that showed the whole result, which fills in during a pan or zoom.
class FrameStore {
public:
    void add(const Frame& frame);
    [[nodiscard]] bool isEmpty() const { return !m_newest; }
    [[nodiscard]] const std::optional<Frame>& newest() const { return m_newest; }

    /// Frames of an earlier zoom or framing are put where their content lies now.
    void appendLayers(std::vector<FrameView::Layer>& layers, const Scene& scene, const QRect& clip) const;

private:
    std::optional<Frame> m_newest;
    std::optional<Frame> m_whole;
};

} // namespace sfumato
