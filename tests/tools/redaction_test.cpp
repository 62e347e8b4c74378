#include "support/pictures.h"
#include "window_support/window_driver.h"

#include <QClipboard>
#include <QTest>

using namespace sfumato;
using namespace sfumato::test;

namespace {

constexpr std::array secretLines{QRect(30, 40, 200, 20), QRect(30, 60, 120, 20)};

bool isSecret(int x, int y)
{
    return std::ranges::any_of(secretLines, [&](const QRect& line) { return line.contains(x, y); });
}

Image screenshot(unsigned secret)
{
    const Image text = hardPicture({300, 200}, {}, secret);
    return paint(text.size(), {}, [&](int x, int y) {
        return isSecret(x, y) ? colorAt(text, x + 60, y + 100) : Rgba{1, 0.8, y % 2 * 1.0, 1};
    });
}

/// The second line begins on the corner of the first box, where a handle would be.
void dragOverSecrets(WindowDriver& driver)
{
    driver.press({Qt::Key_R});
    for (const QRectF line : secretLines)
        driver.dragOnPicture({line.topLeft(), line.center(), line.bottomRight()});
}

} // namespace

class RedactionTest : public WindowTest {
    Q_OBJECT

private slots:
    void initTestCase_data() { runOnBothBackends(); }

    void pasteDragAndCopyLeavesNoTraceOfTheSecret()
    {
        QVERIFY(!identical(screenshot(1), screenshot(2)));
        QList<QImage> copies;
        for (const unsigned secret : {1, 2}) {
            WindowDriver driver(testedBackend());
            QGuiApplication::clipboard()->setImage(screenshot(secret).toQImage());
            driver.press(QKeySequence::Paste);
            driver.settle();
            QGuiApplication::clipboard()->clear();
            dragOverSecrets(driver);
            QCOMPARE(driver.document().recipe().stack.size(), 1);
            driver.press(QKeySequence::Copy);
            driver.settle();
            copies << QGuiApplication::clipboard()->image().convertToFormat(QImage::Format_RGBA8888);
        }
        QCOMPARE(copies[0], copies[1]);
        const QImage source = screenshot(1).toQImage();
        QCOMPARE(copies[0].size(), source.size());
        for (int y = 0; y < source.height(); ++y) {
            for (int x = 0; x < source.width(); ++x)
                QVERIFY(isSecret(x, y) || copies[0].pixel(x, y) == source.pixel(x, y));
        }
    }

    void boxesJoinTheActiveRedactionWhateverIsSelected()
    {
        WindowDriver driver(testedBackend());
        Document& document = driver.open(screenshot(1));
        dragOverSecrets(driver);
        driver.trigger("filter.blur");
        driver.dragOnPicture({{10, 150}, {50, 170}}, Qt::AltModifier);
        QCOMPARE(document.recipe().stack[0].mask.shapes.size(), 3);
        QCOMPARE(document.recipe().stack[0].mask.shapes[2].arguments.choice("op"), "add");
        QVERIFY(document.recipe().stack[1].mask.isEmpty());

        driver.trigger("step.switch");
        driver.dragOnPicture({{100, 150}, {150, 170}});
        QCOMPARE(document.recipe().stack.size(), 3);
        QVERIFY(document.recipe().stack[2].enabled && document.recipe().stack[2].filter->redacts);
    }

    void clickedBoxCanBeChangedAndTheLastTakesItsStepAlong()
    {
        WindowDriver driver(testedBackend());
        Document& document = driver.open(screenshot(1));
        dragOverSecrets(driver);
        driver.dragOnPicture({{100, 50}});
        driver.dragOnPicture({{230, 40}, {250, 40}});
        QCOMPARE(document.selectedStep()->mask.shapes[0].arguments.number("width"), 220);
        driver.press(QKeySequence("Del, Del"));
        QVERIFY(document.recipe().stack.isEmpty());
    }
};

QTEST_MAIN(RedactionTest)
#include "redaction_test.moc"
