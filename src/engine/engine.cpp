#include "engine/engine.h"

#include "cpu/cpu_backend.h"
#include "gl/gl_backend.h"
#include "gl/gl_context.h"
#include "render/renderer.h"

namespace sfumato {
namespace {

template <typename BackendType>
struct RendererOn {
    BackendType backend;
    Renderer renderer{backend};
};

} // namespace

struct Engine::State {
    explicit State(BackendChoice backendChoice) : choice(backendChoice)
    {
        if (usesGl)
            context.emplace();
    }
    ~State() { stopGl(); }
    Q_DISABLE_COPY_MOVE(State)

    /// Calls `work` with the renderer in use. Where the choice allows, a failure of OpenGL calls it again on the CPU.
    template <typename Work>
    auto withRenderer(const Work& work)
    {
        const std::scoped_lock lock(turn);
        try {
            if (usesGl) {
                const GlContext::Use use(context.value());
                if (!gl)
                    gl = std::make_unique<RendererOn<GlBackend>>();
                if (choice == BackendChoice::OpenGl || !gl->backend.isSoftware())
                    return work(gl->renderer, BackendInfo{"gl", gl->backend.description()});
            }
        } catch (const DeviceError&) {
            if (choice == BackendChoice::OpenGl)
                throw;
        }
        stopGl();
        return work(cpu.renderer, BackendInfo{"cpu", cpu.backend.description()});
    }

    template <typename Work>
    void withGlIfAlive(const Work& work)
    {
        try {
            if (gl) {
                const GlContext::Use use(context.value());
                work();
            }
        } catch (const DeviceError&) { // NOLINT(bugprone-empty-catch): a lost context has taken its objects with it
        }
    }

    void stopGl()
    {
        withGlIfAlive([&] { gl.reset(); });
        gl.reset();
        usesGl = false;
    }

    BackendChoice choice;
    bool usesGl = choice != BackendChoice::Cpu;
    std::mutex turn;
    std::optional<GlContext> context;
    std::unique_ptr<RendererOn<GlBackend>> gl;
    RendererOn<CpuBackend> cpu;
};

Engine::Engine(BackendChoice choice) : m_state(std::make_unique<State>(choice)) {}

Engine::~Engine() = default;

BackendInfo Engine::backend()
{
    return m_state->withRenderer([](Renderer&, const BackendInfo& info) { return info; });
}

Image Engine::render(const ImageRequest& request, const Progress& progress, const ResultListener& started)
{
    std::shared_ptr<ProgressiveImage> result;
    const auto target = [&](QSize size, PixelFormat format) -> ProgressiveImage& {
        if (!result) {
            result = std::make_shared<ProgressiveImage>(Image(size, format), 0);
            if (started)
                started(result);
        }
        return *result;
    };
    try {
        m_state->withRenderer([&](Renderer& renderer, const BackendInfo&) {
            renderer.render(request, target, started != nullptr, progress);
        });
    } catch (...) {
        if (result)
            result->fail(std::current_exception());
        throw;
    }
    return result->image();
}

Image Engine::render(const ViewRequest& request, const std::stop_token& stop)
{
    return m_state->withRenderer(
        [&](Renderer& renderer, const BackendInfo&) { return renderer.render(request, stop); });
}

void Engine::clearCache()
{
    const std::scoped_lock lock(m_state->turn);
    m_state->cpu.renderer.clearCache();
    m_state->withGlIfAlive([&] {
        m_state->gl->renderer.clearCache();
        m_state->gl->backend.releaseMemory();
    });
}

} // namespace sfumato
