#include "editor/showing/preview.h"

#include "recipe/geometry.h"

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

Preview::Preview(Workspace& workspace)
    : m_engine(workspace.renders().engine()), m_renders(workspace.tasks(), TaskLane::Order::Newest)
{
    m_pause.setSingleShot(true);
    m_pause.setInterval(pauseLength);
    connect(&m_pause, &QTimer::timeout, this, &Preview::pause);
    connect(&workspace.renders(), &RenderService::chosen, this, &Preview::renderAgain);
}

void Preview::request(View view, const std::optional<ViewRequest>& request)
{
    std::optional<ViewRequest>& wanted = wish(view).request;
    if (showsSame(wanted, request))
        return;
    const bool samePicture = wanted && request && wanted->picture.pixels == request->picture.pixels;
    wanted = request;
    restart(view);

    if (m_job) {
        const bool replaced = m_job->view == view;
        const bool inTheWay = replaced || wish(view).next == Stage::Draft;
        if (m_job->isUrgent ? replaced && !samePicture : inTheWay)
            m_renders.cancel();
    }
    // A pointer that keeps moving must not put off the exact result.
    if (request && (view != View::Probe || wish(View::Result).next == Stage::Done))
        m_pause.start();
    startNext();
}

void Preview::renderAgain()
{
    for (const View view : {View::Result, View::Original, View::Probe})
        restart(view);
    m_renders.cancel();
    startNext();
}

bool Preview::isDrafting() const
{
    return m_job && m_job->isUrgent;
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
    if (m_job && !showsSame(m_job->request, wish(m_job->view).request))
        m_renders.cancel();
    startNext();
}

void Preview::startNext()
{
    const auto next = std::ranges::min_element(m_wishes, {}, &Wish::next);
    const bool isUrgent = next->next == Stage::Draft;
    if (m_job || !next->request || !(isUrgent || (next->next == Stage::Exact && !m_pause.isActive())))
        return;

    Job job{static_cast<View>(next - m_wishes.begin()), *next->request, isUrgent};
    job.request.draft = isUrgent && job.request.isReduced();
    const auto render = [&engine = m_engine, request = job.request](const Progress& progress) {
        return Frame{request, engine.renderForScreen(request, progress)};
    };
    Task task = taskFor(tr("Rendering the picture"), render, [this, job](const Frame& frame) {
        finish(job, true);
        emit frameReady(job.view, frame);
    });
    task.failed = [this, job](const QString& message) {
        finish(job, false);
        emit failed(message);
    };
    task.cancelled = [fail = task.failed] { fail(tr("rendering was cancelled.")); };
    task.ended = [this] {
        if (m_renders.isIdle())
            m_job.reset();
        startNext();
    };
    task.isExpendable = true;
    m_job = job;
    m_renders.start(task);
}

/// The next job starts before anyone hears of this one, since showing a frame takes a while.
void Preview::finish(const Job& job, bool hasSucceeded)
{
    if (showsSame(job.request, wish(job.view).request))
        wish(job.view).next = job.request.draft && hasSucceeded ? Stage::Exact : Stage::Done;
    m_job.reset();
    startNext();
}

} // namespace sfumato
