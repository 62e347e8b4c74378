#include "ui/shell/shell.h"

#include <QDockWidget>
#include <QStatusBar>

namespace sfumato {

QDockWidget* Shell::addPanel(const Command& toggle, QWidget* content, Qt::DockWidgetArea area) const
{
    const QList<QDockWidget*> others = window.findChildren<QDockWidget*>();
    auto* dock = new QDockWidget(QString(toggle.text).remove('&'), &window);
    dock->setObjectName(toggle.id + ".panel");
    dock->setWidget(content);
    // A floating panel would cover the picture.
    dock->setFeatures(QDockWidget::DockWidgetClosable | QDockWidget::DockWidgetMovable);
    dock->setAllowedAreas(Qt::LeftDockWidgetArea | Qt::RightDockWidgetArea);
    window.addDockWidget(area, dock);
    const auto sharing =
        std::ranges::find_if(others, [&](QDockWidget* other) { return window.dockWidgetArea(other) == area; });
    if (area == Qt::LeftDockWidgetArea && sharing != others.end())
        window.tabifyDockWidget(*sharing, dock);
    dock->hide();

    Command always = toggle;
    always.needs = Command::Needs::Nothing;
    QObject::connect(commands.add(always, dock->toggleViewAction()), &QAction::triggered, dock, &QWidget::raise);
    return dock;
}

void Shell::announce(const QString& text) const
{
    window.statusBar()->showMessage(text, 6000);
}

} // namespace sfumato
