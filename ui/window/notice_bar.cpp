#include "ui/window/notice_bar.h"

#include "ui/canvas/canvas.h"
#include "ui/common/icons.h"
#include "ui/common/messages.h"

#include <QBoxLayout>
#include <QLabel>
#include <QToolButton>

namespace sfumato {

NoticeBar::NoticeBar(Shell& shell) : m_workspace(shell.workspace), m_text(plainLabel())
{
    setObjectName("notice");
    m_text->setWordWrap(true);
    QToolButton* dismiss = iconButton("close", tr("Dismiss"));
    auto* row = new QHBoxLayout(this);
    row->setContentsMargins(12, 4, 6, 4);
    row->addWidget(m_text, 1);
    row->addWidget(dismiss);
    hide();

    const auto setFailure = [this](const QString& message) {
        m_failure = message;
        refresh();
    };
    connect(dismiss, &QToolButton::clicked, this, [this, setFailure] {
        m_dismissed.insert(m_workspace.current());
        setFailure({});
    });
    connect(&m_workspace, &Workspace::currentChanged, this, [setFailure] { setFailure({}); });
    connect(&m_workspace, &Workspace::removed, this, [this](const Document& gone) { m_dismissed.remove(&gone); });
    connect(&shell.canvas.preview(), &Preview::failed, this, setFailure);
    connect(&shell.canvas.preview(), &Preview::frameReady, this, [setFailure](Preview::View view) {
        if (view == Preview::View::Result)
            setFailure({});
    });
}

void NoticeBar::refresh()
{
    const Document* document = m_workspace.current();
    if (!m_failure.isEmpty())
        m_text->setText(tr("The picture cannot be brought up to date: %1").arg(m_failure));
    else
        m_text->setText(document && !m_dismissed.contains(document) ? document->source().notes().join(' ') : QString());
    setVisible(!m_text->text().isEmpty());
}

} // namespace sfumato
