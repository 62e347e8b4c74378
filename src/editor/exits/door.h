#pragma once

#include "editor/exits/snapshot.h"
#include "editor/workspace.h"

namespace sfumato {

/// The one way out for a document: it commits typed values, waits for late edits and searches, gathers the warnings and
/// hands over a snapshot. Edits that are asked for afterwards may be left out; those before never are.
class Door : public QObject {
    Q_OBJECT

public:
    /// Exactly one of the two is called, unless the door is destroyed first.
    struct Request {
        QString title; ///< As a task's.
        std::function<void(const Snapshot&)> ready;
        std::function<void(const QString& cause)> refused; ///< The cause is empty if the user cancelled.
    };

    explicit Door(Workspace& workspace);

    /// Requests for one document are answered in their order.
    void pass(Document& document, const Request& request);

private:
    struct Waiting {
        const Document* document;
        Request request;
    };

    void complete(Document& document, const Request& request);

    Workspace& m_workspace;
    std::list<Waiting> m_waiting; ///< For late edits.
    TaskLane m_completing;
};

} // namespace sfumato
