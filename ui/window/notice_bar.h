#pragma once

#include "ui/shell/shell.h"

#include <QFrame>

class QLabel;

namespace sfumato {

/// A strip above the picture, for what the user should know about it: the notes of its source, until they are
/// dismissed, or why it could not be rendered.
class NoticeBar : public QFrame {
    Q_OBJECT
public:
    explicit NoticeBar(Shell& shell);

private:
    void refresh();

    Workspace& m_workspace;
    QLabel* m_text;
    QString m_failure;
    QSet<const Document*> m_dismissed;
};

} // namespace sfumato
