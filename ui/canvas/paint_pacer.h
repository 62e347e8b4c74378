#pragma once

#include <QTimer>

namespace sfumato {

class Preview;

/// Holds a window's repaints back for a moment while a draft is on its way, so that a slider and the picture reach the
/// screen together. With an OpenGL widget in it, any repaint presents the whole window: that waits for the display on
/// a graphics card, and in software costs more than the draft does.
class PaintPacer : public QObject {
    Q_OBJECT
public:
    /// Becomes a child of `parent`, which must not outlive the preview.
    PaintPacer(QWidget& window, Preview& preview, QObject* parent);

protected:
    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    void release();

    QWidget& m_window;
    Preview& m_preview;
    QTimer m_holding;
    bool m_released = false;
};

} // namespace sfumato
