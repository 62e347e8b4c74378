#pragma once

#include "editor/document.h"
#include "engine/engine.h"

namespace sfumato {

/// The open documents, and which of them is being worked on.
class Workspace : public QObject {
    Q_OBJECT
public:
    explicit Workspace(BackendChoice backend = BackendChoice::Automatic) : m_backend(backend) {}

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

    /// What every Engine of the editor is to be made with.
    [[nodiscard]] BackendChoice backend() const { return m_backend; }
    void setBackend(BackendChoice choice);

signals:
    void added(sfumato::Document& document);
    /// The document is no longer listed or current, and is destroyed right afterwards.
    void removed(sfumato::Document& document);
    void currentChanged();
    /// There is another current document, or its recipe or selection changed. Enough to keep a panel up to date.
    void changed();
    void backendChanged();

private:
    std::vector<std::unique_ptr<Document>> m_documents;
    Document* m_current = nullptr;
    BackendChoice m_backend;
};

} // namespace sfumato
