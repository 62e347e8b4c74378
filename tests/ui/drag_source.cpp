// Usage: drag-source X Y FILE
// Stands in for a file manager: a small window at X, Y from which FILE can be dragged. Prints "ready" once it is on
// screen, and then how the drag ended.

#include <QApplication>
#include <QDrag>
#include <QMimeData>
#include <QTextStream>
#include <QUrl>
#include <QWidget>

namespace {

class DragSource : public QWidget {
    void paintEvent(QPaintEvent* /*event*/) override { QTextStream(stdout) << "ready\n"; }

    void mouseMoveEvent(QMouseEvent* /*event*/) override
    {
        auto* file = new QMimeData;
        file->setUrls({QUrl::fromLocalFile(QApplication::arguments().at(3))});
        auto* drag = new QDrag(this);
        drag->setMimeData(file);
        const Qt::DropAction action = drag->exec(Qt::CopyAction | Qt::MoveAction, Qt::MoveAction);
        QTextStream(stdout) << (action == Qt::CopyAction ? "ended: copied\n" : "ended: not copied\n");
    }
};

} // namespace

int main(int argc, char** argv)
{
    const QApplication application(argc, argv);
    DragSource source;
    source.setGeometry(QApplication::arguments().at(1).toInt(), QApplication::arguments().at(2).toInt(), 100, 100);
    source.show();
    return QApplication::exec();
}
