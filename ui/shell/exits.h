#pragma once

#include "editor/exits/door.h"
#include "ui/shell/announcer.h"

namespace sfumato {

/// One way for a document to leave the program.
struct Exit {
    QString title;   ///< As a task's: "Copying cat.jpg".
    QString refusal; ///< "Nothing was copied."
    /// The button that goes ahead despite a redaction's warning. An exit that gives out no finished picture has none,
    /// and only mentions the warnings.
    QString anyway;
    RedactionWarnings accepted; ///< Those that the user has seen and accepted already.
    std::function<void(const Snapshot&)> proceed;
};

/// The window's side of the Door: it asks about warnings, and says what left and what did not.
class Exits : public QObject {
    Q_OBJECT

public:
    Exits(QWidget& window, Workspace& workspace, const Announcer& announcer);

    /// `exit.proceed` is called later or never, and only while `context` lives.
    void leave(Document& document, QObject& context, const Exit& exit);
    /// For looking at what would leave, with no questions or messages.
    [[nodiscard]] Door& door() { return m_door; }

    /// Has a task that works on a snapshot say `refusal` if it fails or is cancelled.
    [[nodiscard]] Task guarded(Task task, const QString& refusal);
    /// Announces `text`, with the snapshot's warnings and how it differs from what the canvas shows by now.
    void report(const Snapshot& snapshot, const QString& text) const;
    /// The same for a finished picture, after which its tab closes without a question.
    void reportDelivery(const Snapshot& snapshot, const QString& text) const;
    void refuse(const QString& refusal, const QString& cause);

private:
    void ask(const Snapshot& snapshot, QObject& context, const Exit& exit);

    QWidget& m_window;
    Workspace& m_workspace;
    const Announcer& m_announcer;
    Door m_door;
};

} // namespace sfumato
