#include "marks/labels.h"
#include "recipe/step_text.h"
#include "support/files.h"
#include "support/pictures.h"
#include "window_support/window_driver.h"

#include <QClipboard>
#include <QMimeData>
#include <QPlainTextEdit>
#include <QTest>

using namespace sfumato;
using namespace sfumato::test;

namespace {

QPlainTextEdit& startLabel(WindowDriver& driver)
{
    driver.open(paint({400, 300}, {3, 8}, [](int, int) { return Rgba{0, 0, 1, 1}; }));
    driver.setRecipe({.marks = {parseMark("text:x=40,y=40,size=100,text=I")}});
    driver.trigger("mark.text");
    driver.dragOnPicture({{55, 100}});
    return driver.find<QPlainTextEdit>();
}

QString labelText(WindowDriver& driver)
{
    return driver.document().recipe().marks.first().arguments.text("text");
}

void pasteIntoLabel(WindowDriver& driver, const QString& text)
{
    QGuiApplication::clipboard()->setText(text);
    driver.press(QKeySequence::Paste);
}

} // namespace

class LabelTest : public WindowTest {
    Q_OBJECT

private slots:
    void initTestCase_data() { runOnBothBackends(); }

    void emojiThatIsBeingTypedIsCopiedAsShown()
    {
        WindowDriver driver(testedBackend());
        startLabel(driver);
        pasteIntoLabel(driver, "🤠");
        const QRect face(90, 70, 70, 70);
        const Image shown = driver.pictureOnScreen().part(face);
        QCOMPARE_GT(colorAt(shown, 35, 35)[0], 0.2);
        driver.trigger("edit.copy");
        driver.settle();
        const Image copied =
            Image::fromQImage(QImage::fromData(QGuiApplication::clipboard()->mimeData()->data("image/png")));
        QCOMPARE_LE(levelsApart(copied.part(face), shown), 1);
    }

    void whatIsBeingComposedIsInTheMark()
    {
        WindowDriver driver(testedBackend());
        QPlainTextEdit& label = startLabel(driver);
        QInputMethodEvent composing("ni", {});
        QCoreApplication::sendEvent(&label, &composing);
        QCOMPARE(labelText(driver), "Ini");
        QInputMethodEvent committing;
        committing.setCommitString("你");
        QCoreApplication::sendEvent(&label, &committing);
        QCOMPARE(labelText(driver), "I你");
    }

    void clickPutsTheCaretAmongTheLettersOfATurnedPicture()
    {
        WindowDriver driver(testedBackend());
        QPlainTextEdit& label = startLabel(driver);
        QTest::keyClicks(&label, "II");
        driver.document().edit([](Recipe& recipe) { recipe.framing.quarterTurns = 2; }, {});
        driver.settle();
        const QPointF afterTheFirst = driver.canvas().sourceToCanvas().map(QPointF(75, 100));
        driver.drag(*label.viewport(), {afterTheFirst - label.pos()});
        QTest::keyClicks(&label, "x");
        QCOMPARE(labelText(driver), "IxII");
    }

    void textPastTheLimitIsRefused()
    {
        WindowDriver driver(testedBackend());
        QPlainTextEdit& label = startLabel(driver);
        pasteIntoLabel(driver, QString(maxLabelCharacters, 'a'));
        VERIFY_CONTAINS(driver.takeMessage(), "10001 characters; the limit is 10000");
        QCOMPARE(labelText(driver), "I");
        pasteIntoLabel(driver, QString(maxLabelCharacters - 1, 'a'));
        QTest::keyClicks(&label, "b");
        VERIFY_CONTAINS(driver.takeMessage(), "the limit is 10000");
        QCOMPARE(labelText(driver).size(), maxLabelCharacters);
    }

    void longerTextFromAFileCanOnlyShrink()
    {
        WindowDriver driver(testedBackend());
        QPlainTextEdit& label = startLabel(driver);
        driver.document().edit(
            [](Recipe& recipe) { recipe.marks[0].arguments.set("text", QString("line\n").repeated(3000)); }, {});
        driver.dragOnPicture({{55, 100}});
        QTest::keyClick(&label, Qt::Key_Backspace);
        QTest::keyClicks(&label, "b");
        VERIFY_CONTAINS(driver.takeMessage(), "the limit is 10000");
        QCOMPARE(labelText(driver).size(), 14'999);
    }
};

QTEST_MAIN(LabelTest)
#include "label_test.moc"
