#pragma once

#include "ui/shell/tasks.h"
#include "ui/tools/mask/stroke_tool.h"

#include <deque>

namespace sfumato {

/// A subject shape in which nothing has been found yet.
Shape emptySubject();

/// Turns each stroke on the subject or the background into a better subject shape, off the GUI thread.
class SubjectTool : public StrokeTool {
    Q_OBJECT
public:
    SubjectTool(const MaskParts& parts, Tasks& tasks);

    bool keyPress(const QKeyEvent& event) override;
    /// Whether the next strokes mark the background.
    void setMarkingBackground(bool background);

signals:
    void markingChanged(bool background);

protected:
    void strokeChanged(const Stroke& stroke, Phase phase) override;
    void paintStrokes(QPainter& painter) override;
    QList<QWidget*> makeOptions() override;

private:
    struct Hint {
        Stroke stroke;
        QPointer<Document> document;
        int step;
        Step blur; ///< To add if the stack is empty.
    };
    void solveNext();

    Tasks& m_tasks;
    bool m_background = false;
    std::deque<Hint> m_waiting; ///< The first is being worked on.
};

} // namespace sfumato
