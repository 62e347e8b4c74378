#pragma once

#include "ui/shell/shell.h"

#include <QTabBar>

namespace sfumato {

/// A tab for each open document, marked while it has unsaved changes. Hidden when there is none.
class DocumentTabs : public QTabBar {
    Q_OBJECT
public:
    explicit DocumentTabs(Shell& shell);

protected:
    void mouseReleaseEvent(QMouseEvent* event) override;

private:
    void append(Document& document);
    void label(Document& document);

    Shell& m_shell;
    QList<Document*> m_documents;
};

} // namespace sfumato
