#pragma once

#include "editor/document.h"
#include "editor/showing/render_service.h"

namespace sfumato {

/// The open documents, which of them is being worked on, and the services that they share. It must outlive every lane.
class Workspace : public QObject {
    Q_OBJECT
public:
    explicit Workspace(BackendChoice backend = BackendChoice::Automatic);

    [[nodiscard]] Tasks& tasks() { return m_tasks; }
    [[nodiscard]] RenderService& renders() { return m_renders; }

    /// In the order of their tabs.
    [[nodiscard]] QList<Document*> documents() const;
    /// Null exactly when nothing is open.
    [[nodiscard]] Document* current() const { return m_current; }
    /// The current document's selected step, or null.
    [[nodiscard]] const Step* selectedStep() const { return m_current ? m_current->selectedStep() : nullptr; }

    /// The new document becomes the current one. Its pixels must be decoded.
    Document& add(Project project);
    void setCurrent(Document* document);
    /// Changes the order of documents().
    void move(int from, int to);
    /// Destroys the document without asking.
    void remove(Document& document);

    /// Has a value that is typed, but not yet entered, go into the document now.
    void commitTyping() { emit typingDue(); }

signals:
    void added(sfumato::Document& document);
    /// The document is no longer listed or current, and is destroyed right afterwards.
    void removed(sfumato::Document& document);
    void currentChanged();
    /// There is another current document, or its recipe or selection changed. Enough to keep a panel up to date.
    void changed();
    void typingDue();

private:
    Engine m_engine{BackendChoice::Cpu, Engine::Clients::Several};
    Tasks m_tasks;
    RenderService m_renders;
    std::vector<std::unique_ptr<Document>> m_documents;
    Document* m_current = nullptr;
};

} // namespace sfumato
