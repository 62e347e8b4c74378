#include "editor/exits/door.h"

#include "core/log.h"

namespace sfumato {

Door::Door(Workspace& workspace) : m_workspace(workspace), m_completing(workspace.tasks(), TaskLane::Order::InTurn)
{
    connect(&workspace, &Workspace::removed, this, [this](const Document& closed) {
        m_waiting.remove_if([&](const Waiting& waiting) {
            if (waiting.document == &closed)
                waiting.request.refused(tr("The picture was closed before its last edit was made."));
            return waiting.document == &closed;
        });
    });
}

void Door::pass(Document& document, const Request& request)
{
    qCInfo(exitLog) << request.title;
    m_workspace.commitTyping();
    const auto waiting = m_waiting.insert(m_waiting.end(), {&document, request});
    document.afterLateEdits([this, open = QPointer(this), waiting, &document, request](bool allMade) {
        if (!open)
            return;
        m_waiting.erase(waiting);
        if (allMade)
            complete(document, request);
        else
            request.refused(tr("An edit that came before could not be made."));
    });
}

void Door::complete(Document& document, const Request& request)
{
    document.searchAgain();
    const auto snapshot = std::make_shared<Snapshot>(Snapshot(document, m_workspace.renders().engine()));
    const auto work = [snapshot, finder = document.finder()](const Progress& progress) {
        snapshot->m_recipe = finder->completed(snapshot->m_recipe, progress);
        snapshot->m_warnings = snapshot->m_footage.warnings(snapshot->m_recipe, true, progress);
    };
    m_completing.start({.title = request.title,
                        .work = work,
                        .done = [snapshot, request] { request.ready(*snapshot); },
                        .failed = request.refused,
                        .cancelled = [request] { request.refused({}); }});
}

} // namespace sfumato
