#pragma once

#include "editor/workspace.h"

#include <QTimer>

namespace sfumato {

/// The pixels that a request gave.
struct Frame {
    ViewRequest request;
    ViewPixels pixels;
};

/// Keeps the canvas's views rendered, off the GUI thread: a draft at once while things change, then the exact view.
///
/// Only the newest request for a view is ever started. It cancels an exact render at once, but a draft only when
/// changes pause, since otherwise a continuous drag would never show a frame.
class Preview : public QObject {
    Q_OBJECT
public:
    /// In the order in which they are served.
    enum class View {
        Result,
        Original,
        Probe, ///< The pixel under the pointer. It is never drafted.
    };

    explicit Preview(Workspace& workspace);

    /// Replaces what is wanted of a view; nothing if `request` is empty. Its `draft` is ignored.
    void request(View view, const std::optional<ViewRequest>& request);
    /// Renders every view anew.
    void renderAgain();

    /// Whether the first frame of a change is being rendered.
    [[nodiscard]] bool isDrafting() const;
    /// Whether every view has had its exact frame, or has failed.
    [[nodiscard]] bool isSettled() const;

signals:
    /// The frame may belong to an earlier request for the same picture.
    void frameReady(sfumato::Preview::View view, const sfumato::Frame& frame);
    void failed(const QString& message);

private:
    enum class Stage { Draft, Exact, Done };
    struct Wish {
        std::optional<ViewRequest> request;
        Stage next = Stage::Done;
    };
    struct Job {
        View view;
        ViewRequest request;
        bool isUrgent;
    };

    Wish& wish(View view) { return m_wishes.at(static_cast<std::size_t>(view)); }
    void restart(View view);
    void pause();
    void startNext();
    void finish(const Job& job, bool hasSucceeded);

    Engine& m_engine;
    std::array<Wish, 3> m_wishes;
    std::optional<Job> m_job;
    QTimer m_pause;
    TaskLane m_renders;
};

} // namespace sfumato
