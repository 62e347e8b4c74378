#pragma once

#include "editor/recovery/recovery_record.h"
#include "editor/workspace.h"

#include <QTimer>

#include <map>
#include <set>

namespace sfumato {

/// Keeps a record of each document that has unsaved work, at most about a second behind and off the GUI thread.
class Recovery : public QObject {
    Q_OBJECT
public:
    explicit Recovery(Workspace& workspace, QObject* parent = nullptr);
    /// A clean close: the records are removed.
    ~Recovery() override;

    /// Opens what `record` held as an unsaved document, whose record it is from now on.
    void restore(const std::shared_ptr<RecoveryRecord>& record, const Project& project);

signals:
    /// Once for each spell in which a record cannot be written. Writing is tried again meanwhile.
    void failed(const QString& message);

private:
    struct Tracked {
        std::shared_ptr<RecoveryRecord> record = std::make_shared<RecoveryRecord>();
        bool outdated = true;
        bool failing = false;
    };

    void track(Document& document);
    void forget(Document& document);
    void markOutdated(const Document* document);
    void update();
    void written(const Document* document, const std::optional<QString>& failure);

    Workspace& m_workspace;
    std::map<const Document*, Tracked> m_documents;
    QTimer m_delay;
    std::set<std::shared_ptr<RecoveryRecord>> m_leaving; ///< Of closed documents, until they are removed.
    TaskLane m_writes;                                   ///< In turn, so that writes and removals keep their order.
};

} // namespace sfumato
