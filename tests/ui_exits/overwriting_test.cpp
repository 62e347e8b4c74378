#include "recipe/step_text.h"
#include "ways_out.h"

#include <QMessageBox>

using namespace sfumato;
using namespace sfumato::test;

class OverwritingTest : public WindowTest {
    Q_OBJECT

private slots:
    void aSaveAsksBeforeItReplacesAnotherEditorsSave()
    {
        WindowDriver editor;
        Document& first = editor.open(hardPicture({60, 40}));
        QVERIFY(!Leaving(editor, Way::Save).result().isNull());
        const QString path = first.projectPath();
        const auto savedSteps = [&] { return openProject(path).recipe.stack.size(); };

        // Saves that follow each other closely are no conflict.
        for (int save = 0; save < 3; ++save) {
            editor.command("filter.blur")->trigger();
            editor.command("file.save")->trigger();
        }
        editor.settle();
        QVERIFY(!editor.showsMessage());
        QCOMPARE(savedSteps(), 3);

        saveProject(path, first.source(), {{parseStep("glow")}});
        editor.trigger("filter.blur");
        editor.trigger("file.save");
        VERIFY_CONTAINS(editor.takeMessage(), "was changed elsewhere");
        QCOMPARE(savedSteps(), 1);
        QVERIFY(first.isModified());

        editor.trigger("file.save");
        editor.answer("Replace");
        editor.settle();
        QCOMPARE(savedSteps(), 4);
        QVERIFY(!first.isModified());
    }

    void aFileThatAppearsDuringAnExportIsKept()
    {
        WindowDriver editor;
        Document& document = editor.open(hardPicture({60, 40}));
        std::atomic<bool> isWritten = false;
        document.editLater("Waiting", [&](const Progress&) -> Change {
            isWritten.wait(false);
            return [](Recipe&) {};
        });
        editor.exportAs("out.png");
        putFile(editor.path("out.png"), "theirs");
        isWritten = true;
        isWritten.notify_all();
        VERIFY_CONTAINS(editor.takeMessage(), "exists already");
        QCOMPARE(fileContent(editor.path("out.png")), "theirs");
    }

    void aLimitOnFileSizeIsAMessage_data() { addARowForEachWay(); }

    void aLimitOnFileSizeIsAMessage()
    {
        QFETCH(const Way, way);
        WindowDriver editor;
        editor.open(hardPicture({200, 200}));
        withDiskFullAt(5'000, [&] { QCOMPARE(Leaving(editor, way).result().isNull(), way != Way::Copy); });
        if (way != Way::Copy)
            VERIFY_CONTAINS(editor.takeMessage(), "cannot write");
        QCOMPARE(levelsApart(Leaving(editor, way).result(), editor.rendered()), 0.0);
    }
};

QTEST_MAIN(OverwritingTest)
#include "overwriting_test.moc"
