#pragma once

#include "core/progress.h"
#include "render/requests.h"

namespace sfumato {

enum class BackendChoice {
    Automatic, ///< OpenGL on a real GPU; the CPU under software OpenGL, without a display, or once OpenGL has failed.
    OpenGl,    ///< Throws DeviceError rather than fall back.
    Cpu,
};

struct BackendInfo {
    QString name;   ///< "gl" or "cpu".
    QString device; ///< For people: the GPU and shader stage, or the instruction set and thread count.
};

/// Renders pictures on the chosen back end, and keeps a cache between calls.
///
/// Construct and destroy it on the GUI thread; construction is instant. OpenGL needs a QGuiApplication, the CPU needs
/// no application at all. The other calls block: make them on any thread, where they take turns. Work that must not
/// wait for other work, such as the canvas during an export, needs an Engine of its own.
class Engine {
public:
    explicit Engine(BackendChoice choice = BackendChoice::Automatic);
    ~Engine();

    /// Starts the back end if no render has yet.
    BackendInfo backend();

    /// Waits for the source's rows as it needs them. A failure is thrown, and also handed to readers of the result.
    Image render(const ImageRequest& request, const Progress& progress = {}, const ResultListener& started = {});
    Image render(const ViewRequest& request, const std::stop_token& stop = {});

    /// Gives back the memory of everything cached, as when a document closes.
    void clearCache();

private:
    struct State;
    std::unique_ptr<State> m_state;
};

} // namespace sfumato
