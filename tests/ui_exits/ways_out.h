#pragma once

#include "editor/settings.h"
#include "support/files.h"
#include "support/pictures.h"
#include "window_support/window_driver.h"

#include <QClipboard>
#include <QLineEdit>
#include <QMimeData>
#include <QTest>

namespace sfumato::test {

enum class Way { Export, Copy, Drag, Save };

inline void addARowForEachWay()
{
    QTest::addColumn<Way>("way");
    QTest::newRow("export") << Way::Export;
    QTest::newRow("copy") << Way::Copy;
    QTest::newRow("drag") << Way::Drag;
    QTest::newRow("save") << Way::Save;
}

inline Image imageIn(const QByteArray& file)
{
    if (file.isEmpty())
        return {};
    const Project project = decodeProject(file, "what left");
    return Engine(BackendChoice::Cpu).render(ImageRequest{project.source.picture, project.recipe});
}

inline QByteArray copiedPng()
{
    const QMimeData* data = QGuiApplication::clipboard()->mimeData();
    return data ? data->data("image/png") : QByteArray();
}

/// One use of a way out, by its keys.
class Leaving {
public:
    /// Asks for it, and runs `meanwhile` before waiting for anything.
    Leaving(
        WindowDriver& editor, Way way, const std::function<void()>& meanwhile = [] {})
        : m_editor(editor), m_way(way)
    {
        static int count = 0;
        m_path = editor.path(QString("left-%1.%2").arg(++count).arg(way == Way::Save ? "sfumato" : "png"));
        switch (way) {
        case Way::Drag:
            m_dragged = editor.dragOut(meanwhile)["image/png"];
            return;
        case Way::Copy:
            editor.press({"Ctrl+C"});
            break;
        case Way::Export:
            editor.press({"Ctrl+E"});
            editor.find<QLineEdit>("name").selectAll();
            QTest::keyClicks(&editor.find<QLineEdit>("name"), m_path);
            QTest::keyClick(&editor.find<QLineEdit>("name"), Qt::Key_Return);
            break;
        case Way::Save:
            setSetting("notices/projectHoldsOriginal", true);
            const QString known = editor.document().projectPath();
            editor.press({"Ctrl+S"});
            known.isEmpty() ? editor.chooseFile(m_path) : void(m_path = known);
        }
        meanwhile();
    }

    /// Answers the question about a redaction's warning.
    void goAheadAnyway()
    {
        m_editor.answer(m_way == Way::Copy ? "Copy Anyway" : m_way == Way::Drag ? "Drag Anyway" : "Export Anyway");
        if (m_way == Way::Drag)
            m_dragged = m_editor.dragOut()["image/png"];
    }

    /// The file that left, once the window has settled; empty if none did.
    [[nodiscard]] QByteArray file() const
    {
        m_editor.settle();
        return m_way == Way::Drag ? m_dragged : m_way == Way::Copy ? copiedPng() : fileContent(m_path);
    }

    [[nodiscard]] Image result() const { return imageIn(file()); }

private:
    WindowDriver& m_editor;
    Way m_way;
    QString m_path;
    QByteArray m_dragged;
};

} // namespace sfumato::test
