#include "ui/window/main_window.h"

#include "editor/settings.h"
#include "ui/canvas/canvas.h"
#include "ui/canvas/paint_pacer.h"
#include "ui/stack/step_panel.h"
#include "ui/window/document_tabs.h"
#include "ui/window/features.h"
#include "ui/window/notice_bar.h"
#include "ui/window/preferences.h"
#include "ui/window/tab_order.h"
#include "ui/window/welcome_page.h"

#include <QCloseEvent>
#include <QDialog>
#include <QDockWidget>
#include <QGridLayout>
#include <QScreen>

namespace sfumato {
namespace {

constexpr auto geometryKey = "window/geometry";
constexpr auto layoutKey = "window/layout";
constexpr int layoutVersion = 1;

} // namespace

MainWindow::MainWindow()
    : m_workspace(preferredBackend()), m_tasks(std::make_unique<Tasks>()), m_commands(*this, m_workspace),
      m_opener(*this, m_workspace, *m_tasks), m_closer(*this, m_workspace, *m_tasks),
      m_features(std::make_unique<QObject>()), m_shell{.window = *this,
                                                       .features = *m_features,
                                                       .workspace = m_workspace,
                                                       .commands = m_commands,
                                                       .tasks = *m_tasks,
                                                       .canvas = *new Canvas(m_workspace),
                                                       .stepPanel = *new StepPanel(m_workspace),
                                                       .opener = m_opener,
                                                       .closer = m_closer}
{
    applyTheme(preferredTheme());
    setWindowIcon(QIcon(":/resources/icons/sfumato.svg"));
    setAcceptDrops(true);
    setDockOptions(AllowTabbedDocks);
    setTabPosition(Qt::AllDockWidgetAreas, QTabWidget::North);
    setContextMenuPolicy(Qt::NoContextMenu);
    installFeatures(m_shell);
    buildCentre();
    restoreLayout();
    new PaintPacer(*this, m_shell.canvas.preview(), m_features.get());

    connect(&m_shell.canvas, &Canvas::toolChanged, this,
            [this] { m_commands.showToolOptions(m_shell.canvas.tool() ? m_shell.canvas.tool()->options() : nullptr); });
    connect(&m_workspace, &Workspace::currentChanged, this, &MainWindow::showTitle);
    connect(&m_workspace, &Workspace::added, this, [this](Document& document) {
        connect(&document, &Document::statusChanged, this, &MainWindow::showTitle);
        m_shell.canvas.setFocus();
    });
    showTitle();
}

MainWindow::~MainWindow()
{
    // QWidget would delete these last of all, after the members that they use.
    m_shell.canvas.setTool(nullptr);
    if (QWidget* focused = focusWidget())
        focused->clearFocus();
    while (auto* dialog = findChild<QDialog*>())
        delete dialog;
    m_features.reset();
    qDeleteAll(findChildren<QDockWidget*>());
    delete centralWidget();
    finishSettings();
}

void MainWindow::prepareApplication()
{
    QCoreApplication::setOrganizationName("Sfumato");
    QCoreApplication::setApplicationName("Sfumato");
    QCoreApplication::setApplicationVersion(SFUMATO_VERSION);
    QCoreApplication::setAttribute(Qt::AA_ShareOpenGLContexts);
    QSurfaceFormat::setDefaultFormat(FrameView::surfaceFormat());
}

bool MainWindow::focusNextPrevChild(bool next)
{
    orderTabsByLayout(*this);
    return QMainWindow::focusNextPrevChild(next);
}

void MainWindow::closeEvent(QCloseEvent* event)
{
    event->setAccepted(m_closer.prepareToQuit());
    setSetting(geometryKey, saveGeometry());
    setSetting(layoutKey, saveState(layoutVersion));
}

void MainWindow::dragEnterEvent(QDragEnterEvent* event)
{
    dragMoveEvent(event);
    m_welcome->setDropping(event->isAccepted());
}

void MainWindow::dragMoveEvent(QDragMoveEvent* event)
{
    // Never as a move, after which a file manager would delete the file.
    event->setDropAction(Qt::CopyAction);
    event->setAccepted(!event->source() && event->dropAction() == Qt::CopyAction &&
                       Opener::isWorthDropping(*event->mimeData()));
}

void MainWindow::dragLeaveEvent(QDragLeaveEvent* /*event*/)
{
    m_welcome->setDropping(false);
}

void MainWindow::dropEvent(QDropEvent* event)
{
    event->setDropAction(Qt::CopyAction);
    event->accept();
    m_welcome->setDropping(false);
    m_opener.openData(*event->mimeData(), tr("Dropped picture"));
    activateWindow();
}

void MainWindow::buildCentre()
{
    setCentralWidget(new QWidget);
    m_welcome = new WelcomePage(m_shell);
    auto* grid = new QGridLayout(centralWidget());
    grid->setContentsMargins({});
    grid->setSpacing(0);
    grid->addWidget(new DocumentTabs(m_shell), 0, 0);
    grid->addWidget(new NoticeBar(m_shell), 1, 0);
    grid->addWidget(&m_shell.canvas, 2, 0);
    grid->addWidget(m_welcome, 2, 0);
    grid->setRowStretch(2, 1);
}

void MainWindow::restoreLayout()
{
    if (!restoreGeometry(setting(geometryKey).toByteArray()))
        resize(QSize(1440, 920).boundedTo(screen()->availableSize() * 0.92));
    if (!restoreState(setting(layoutKey).toByteArray(), layoutVersion)) {
        resizeDocks({findChild<QDockWidget*>("view.filters.panel"), findChild<QDockWidget*>("view.history.panel")},
                    {height() * 3 / 4, height() / 6}, Qt::Vertical);
    }
}

void MainWindow::showTitle()
{
    const Document* document = m_workspace.current();
    // Qt shows a doubled placeholder literally.
    setWindowTitle(document ? tr("%1[*] – Sfumato").arg(document->title().replace("[*]", "[*][*]")) : tr("Sfumato"));
    setWindowModified(document && document->isModified());
}

} // namespace sfumato
