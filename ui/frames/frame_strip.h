#pragma once

#include "editor/tasks.h"
#include "recipe/step.h"

#include <QElapsedTimer>
#include <QPointer>
#include <QTimer>
#include <QWidget>

class QAction;
class QComboBox;
class QLabel;

namespace sfumato {

class Canvas;
class Commands;
class FrameRuler;
class MaskEditor;
class Playhead;
class Workspace;

/// Under the canvas, for an animation or a file of pages: plays it, moves through it, and limits steps and shapes
/// to frames.
class FrameStrip : public QWidget {
    Q_OBJECT

public:
    FrameStrip(Commands& commands, MaskEditor& masks, Canvas& canvas);

private:
    void addCommands(Commands& commands);
    void switchDocument();
    void refresh();
    void step(int frames);
    void offerTargets();
    /// The shape that limits are for; nothing stands for the whole step.
    [[nodiscard]] std::optional<Shape> target() const;
    void limit(FrameRange (*change)(FrameRange, int frame));
    void playOn();

    MaskEditor& m_masks;
    Workspace& m_workspace;
    Canvas& m_canvas;
    QPointer<Playhead> m_playhead;
    FrameRuler* m_ruler;
    QLabel* m_position;
    QComboBox* m_target;
    std::pair<StepId, ShapeId> m_offered; ///< What was selected when `m_target` was filled.
    QAction* m_play = nullptr;
    QList<QAction*> m_moves;
    QList<QAction*> m_limits;
    QTimer m_playing;
    QElapsedTimer m_sinceMove;
    TaskLane m_pictures;
};

} // namespace sfumato
