#pragma once

#include "engine/engine.h"

#include <QThreadPool>
#include <QTimer>

namespace sfumato {

/// The pixels that a request gave.
struct Frame {
    ViewRequest request;
    Image pixels;
    bool opaque = false;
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

    explicit Preview(BackendChoice choice);
    ~Preview() override;

    /// Replaces what is wanted of a view; nothing if `request` is empty. Its `draft` is ignored.
    void request(View view, const std::optional<ViewRequest>& request);
    /// Renders every view anew on the chosen back end.
    void setBackend(BackendChoice choice);
    /// Gives the engine's memory back as soon as it is not at work.
    void clearCache();

    /// Whether the first frame of a change is being rendered.
    [[nodiscard]] bool isDrafting() const;
    /// Whether every view has had its exact frame, or has failed.
    [[nodiscard]] bool isSettled() const;
    /// Empty until the back end has started.
    [[nodiscard]] const std::optional<BackendInfo>& backend() const { return m_backend; }

signals:
    /// The frame may belong to an earlier request for the same picture.
    void frameReady(sfumato::Preview::View view, const sfumato::Frame& frame);
    void failed(const QString& message);
    void backendChanged(const sfumato::BackendInfo& backend);

private:
    enum class Stage { Draft, Exact, Done };
    struct Wish {
        std::optional<ViewRequest> request;
        Stage next = Stage::Done;
    };
    struct Job;

    Wish& wish(View view) { return m_wishes.at(static_cast<std::size_t>(view)); }
    void restart(View view);
    void pause();
    void startNext();
    void start(std::unique_ptr<Job> job);
    void finish();

    std::shared_ptr<Engine> m_engine;
    std::array<Wish, 3> m_wishes;
    std::unique_ptr<Job> m_job;
    std::optional<BackendInfo> m_backend;
    bool m_clearCache = false;
    QTimer m_pause;
    QThreadPool m_thread;
};

} // namespace sfumato
