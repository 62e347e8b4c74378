#include "editor/recovery/recovery.h"

namespace sfumato {

Recovery::Recovery(Workspace& workspace, QObject* parent)
    : QObject(parent), m_workspace(workspace), m_writes(workspace.tasks(), TaskLane::Order::InTurn)
{
    m_delay.setSingleShot(true);
    m_delay.setInterval(1000);
    connect(&m_delay, &QTimer::timeout, this, &Recovery::update);
    connect(&workspace, &Workspace::added, this, &Recovery::track);
    connect(&workspace, &Workspace::removed, this, &Recovery::forget);
}

Recovery::~Recovery()
{
    m_writes.cancelAndWait();
    std::ranges::for_each(m_leaving, &RecoveryRecord::remove);
    for (const auto& [document, tracked] : m_documents)
        tracked.record->remove();
}

void Recovery::restore(const std::shared_ptr<RecoveryRecord>& record, const Project& project)
{
    Document& document = m_workspace.add(project);
    m_documents.at(&document).record = record;
    document.markSaved(std::nullopt);
}

void Recovery::track(Document& document)
{
    m_documents.try_emplace(&document);
    for (const auto signal : {&Document::recipeChanged, &Document::statusChanged})
        connect(&document, signal, this, [this, &document] { markOutdated(&document); });
    markOutdated(&document);
}

void Recovery::forget(Document& document)
{
    const auto node = m_documents.extract(&document);
    if (!node)
        return;
    const std::shared_ptr<RecoveryRecord> record = node.mapped().record;
    m_leaving.insert(record);
    m_writes.start(
        {.work = [record](const Progress&) { record->remove(); }, .done = [this, record] { m_leaving.erase(record); }});
}

void Recovery::markOutdated(const Document* document)
{
    const auto found = m_documents.find(document);
    if (found == m_documents.end())
        return;
    found->second.outdated = true;
    // Never restarted, or work without a pause would go unrecorded.
    if (!m_delay.isActive())
        m_delay.start();
}

void Recovery::update()
{
    for (auto& entry : m_documents) {
        const Document* document = entry.first;
        const std::shared_ptr<RecoveryRecord> record = entry.second.record;
        if (!std::exchange(entry.second.outdated, false))
            continue;
        if (!document->holdsWork()) {
            m_writes.start({.work = [record](const Progress&) { record->remove(); }});
            continue;
        }
        const Project snapshot{document->source(), document->recipe(), document->projectPath()};
        m_writes.start({.work = [record, snapshot](const Progress&) { record->write(snapshot); },
                        .done = [this, document] { written(document, {}); },
                        .failed = [this, document](const QString& failure) { written(document, failure); }});
    }
}

void Recovery::written(const Document* document, const std::optional<QString>& failure)
{
    const auto found = m_documents.find(document);
    if (found == m_documents.end())
        return;
    const bool wasFailing = std::exchange(found->second.failing, failure.has_value());
    if (failure)
        markOutdated(document);
    if (failure && !wasFailing)
        emit failed(*failure);
}

} // namespace sfumato
