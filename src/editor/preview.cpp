#include "editor/preview.h"

#include "editor/failure.h"
#include "model/geometry.h"
#include "render/opacity.h"

namespace sfumato {
namespace {

/// Changes that are further apart than this count as finished.
constexpr std::chrono::milliseconds pauseLength{150};

bool showsSame(const std::optional<ViewRequest>& first, const std::optional<ViewRequest>& second)
{
    if (!first || !second)
        return !first && !second;
    return first->picture.pixels == second->picture.pixels && first->scaledSize == second->scaledSize &&
           first->region == second->region && first->recipe == second->recipe;
}

} // namespace

/// The worker has it to itself from start() to finish(), but for `stop`, `view` and reading the request.
struct Preview::Job {
    std::optional<View> view; ///< Empty for a job that only tends the engine.
    Frame frame;
    bool urgent = false;
    bool clearCache = false;
    std::shared_ptr<Engine> engine;
    std::stop_source stop;
    std::optional<BackendInfo> backend;
    std::optional<QString> failure;

    void run()
    {
        failure = failureOf([this] {
            if (clearCache)
                engine->clearCache();
            if (view) {
                frame.pixels = engine->render(frame.request, stop.get_token());
                frame.opaque = isOpaque({frame.pixels, frame.pixels.height()}, nullptr, {});
            }
            backend = engine->backend();
        });
    }
};

Preview::Preview(BackendChoice choice)
{
    m_thread.setMaxThreadCount(1);
    m_thread.setExpiryTimeout(-1);
    m_pause.setSingleShot(true);
    m_pause.setInterval(pauseLength);
    connect(&m_pause, &QTimer::timeout, this, &Preview::pause);
    setBackend(choice);
}

Preview::~Preview()
{
    if (m_job)
        m_job->stop.request_stop();
    m_thread.waitForDone();
}

void Preview::request(View view, const std::optional<ViewRequest>& request)
{
    std::optional<ViewRequest>& wanted = wish(view).request;
    if (showsSame(wanted, request))
        return;
    const bool samePicture = wanted && request && wanted->picture.pixels == request->picture.pixels;
    wanted = request;
    restart(view);

    if (m_job && m_job->view) {
        const bool replaced = m_job->view == view;
        const bool inTheWay = replaced || wish(view).next == Stage::Draft;
        if (m_job->urgent ? replaced && !samePicture : inTheWay)
            m_job->stop.request_stop();
    }
    // A pointer that keeps moving must not put off the exact result.
    if (request && (view != View::Probe || wish(View::Result).next == Stage::Done))
        m_pause.start();
    startNext();
}

void Preview::setBackend(BackendChoice choice)
{
    m_engine = std::make_shared<Engine>(choice);
    for (const View view : {View::Result, View::Original, View::Probe})
        restart(view);
    if (m_job)
        m_job->stop.request_stop();
    // A job without a view starts the back end, which then is ready and named by the time a picture is decoded.
    clearCache();
}

void Preview::clearCache()
{
    m_clearCache = true;
    startNext();
}

bool Preview::isDrafting() const
{
    return m_job && m_job->urgent;
}

bool Preview::isSettled() const
{
    return !m_job && std::ranges::all_of(m_wishes, [](const Wish& each) { return each.next == Stage::Done; });
}

void Preview::restart(View view)
{
    const Stage first = view == View::Probe ? Stage::Exact : Stage::Draft;
    wish(view).next = wish(view).request ? first : Stage::Done;
}

void Preview::pause()
{
    if (m_job && m_job->view && !showsSame(m_job->frame.request, wish(*m_job->view).request))
        m_job->stop.request_stop();
    startNext();
}

void Preview::startNext()
{
    if (m_job)
        return;
    const auto next = std::ranges::min_element(m_wishes, {}, &Wish::next);
    auto job = std::make_unique<Job>();
    job->clearCache = std::exchange(m_clearCache, false);
    job->urgent = next->next == Stage::Draft;
    if (next->request && (job->urgent || (next->next == Stage::Exact && !m_pause.isActive()))) {
        job->view = static_cast<View>(next - m_wishes.begin());
        ViewRequest& request = job->frame.request = *next->request;
        request.draft = job->urgent && request.scaledSize != outputSize(request.picture.size(), request.recipe);
    }
    if (job->view || job->clearCache)
        start(std::move(job));
}

void Preview::start(std::unique_ptr<Job> job)
{
    job->engine = m_engine;
    m_job = std::move(job);
    m_thread.start([this, running = m_job.get()] {
        running->run();
        QMetaObject::invokeMethod(this, &Preview::finish, Qt::QueuedConnection);
    });
}

void Preview::finish()
{
    const std::unique_ptr<Job> job = std::move(m_job);
    const bool wanted = !job->stop.stop_requested();
    const bool newest = wanted && job->view && showsSame(job->frame.request, wish(*job->view).request);
    if (newest)
        wish(*job->view).next = job->frame.request.draft && !job->failure ? Stage::Exact : Stage::Done;
    startNext();

    if (job->backend && job->engine == m_engine && (!m_backend || m_backend->device != job->backend->device)) {
        m_backend = job->backend;
        emit backendChanged(*job->backend);
    }
    if (wanted && job->failure)
        emit failed(*job->failure);
    else if (wanted && job->view)
        emit frameReady(*job->view, job->frame);
}

} // namespace sfumato
