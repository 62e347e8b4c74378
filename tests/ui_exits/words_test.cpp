#include "detect/support/account_page.h"
#include "recipe/presets.h"
#include "recipe/stack_json.h"
#include "ui/files/batch_dialog.h"
#include "ui/presets/stack_sharing.h"
#include "ways_out.h"

#include <QComboBox>
#include <QInputDialog>
#include <QListWidget>
#include <QPushButton>
#include <QStandardPaths>

using namespace sfumato;
using namespace sfumato::test;

namespace {

void enterWords(WindowDriver& editor, const QString& words)
{
    editor.settle();
    auto& field = editor.find<QLineEdit>("words");
    field.setText(words);
    QTest::keyClick(&field, Qt::Key_Return);
    editor.settle();
}

} // namespace

/// Sharing a recipe must not share the words that it hides.
class SharedWordsTest : public WindowTest {
    Q_OBJECT

    AccountPage m_page;

    void hideName(WindowDriver& editor) const
    {
        editor.open(m_page.image());
        editor.trigger("hide.text");
        enterWords(editor, "Marigold");
    }

    static void savePreset(WindowDriver& editor, const QString& answer)
    {
        editor.trigger("preset.save");
        editor.answer(answer);
        editor.find<QInputDialog>().setTextValue("names");
        editor.find<QInputDialog>().accept();
        editor.settle();
    }

private slots:
    void initTestCase() { QStandardPaths::setTestModeEnabled(true); }
    void cleanup() { QDir(userPresetFolder()).removeRecursively(); }

    void exportedStackLeavesThemOutAndAsksForThem()
    {
        WindowDriver editor;
        hideName(editor);
        editor.trigger("stack.export");
        VERIFY_CONTAINS(editor.message().text(), "left out");
        editor.message().defaultButton()->click();
        editor.chooseFile(editor.path("shared.json"));
        editor.settle();
        QVERIFY(!fileContent(editor.path("shared.json")).contains("Marigold"));

        editor.open(m_page.image(), "other.png");
        editor.dropFiles({editor.path("shared.json")});
        enterWords(editor, " , ");
        QVERIFY(editor.document().recipe().stack.isEmpty());
        enterWords(editor, "billing");
        QVERIFY(m_page.hides(editor.rendered(), m_page.email) && m_page.shows(editor.rendered(), m_page.name));
    }

    void anExitBeforeTheAnswerIsRefused()
    {
        WindowDriver editor;
        hideName(editor);
        savePreset(editor, "Continue");
        editor.open(m_page.image(), "other.png");
        QGuiApplication::clipboard()->clear();
        applyStackFile(editor.window(), editor.workspace(), userPresetFolder() + "/names.json", "names");
        editor.trigger("edit.copy");
        VERIFY_CONTAINS(editor.takeMessage(), "Nothing was copied");
        QVERIFY(copiedPng().isEmpty());
    }

    void presetKeepsThemOnlyIfTold()
    {
        WindowDriver editor;
        hideName(editor);
        const QString path = userPresetFolder() + "/names.json";
        savePreset(editor, "Include the Words");
        QVERIFY(fileContent(path).contains("Marigold"));

        editor.trigger("view.presets");
        auto& list = editor.find<QListWidget>("presets");
        list.setCurrentItem(list.findItems("names", Qt::MatchExactly).first());
        editor.trigger("preset.export");
        editor.answer("Continue");
        editor.chooseFile(editor.path("shared.json"));
        editor.settle();
        QCOMPARE(stepLackingWords(loadStackFile(editor.path("shared.json"))), 0);

        QVERIFY(QFile::remove(path));
        savePreset(editor, "Continue");
        QCOMPARE(fileContent(path), fileContent(editor.path("shared.json")));
    }

    void batchAsksForThem()
    {
        WindowDriver editor;
        hideName(editor);
        savePreset(editor, "Continue");
        editor.trigger("file.batch");
        editor.find<BatchDialog>().addInputs({editor.path("picture.png")});
        editor.find<QComboBox>("steps").setCurrentText("Preset: names");
        editor.find<BatchDialog>().accept();
        enterWords(editor, "billing");
        editor.find<QPushButton>("export").click();
        VERIFY_CONTAINS(editor.takeMessage(), "Exported 1 of 1");
        QVERIFY(m_page.hides(imageIn(fileContent(editor.path("Edited/picture.png"))), m_page.email));
    }
};

QTEST_MAIN(SharedWordsTest)
#include "words_test.moc"
