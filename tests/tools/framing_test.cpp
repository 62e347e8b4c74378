#include "recipe/geometry.h"
#include "support/pictures.h"
#include "ui/tools/framing/resize_dialog.h"
#include "window_support/window_driver.h"

#include <QComboBox>
#include <QDialogButtonBox>
#include <QPushButton>
#include <QSpinBox>
#include <QTest>

using namespace sfumato;
using namespace sfumato::test;

namespace {

Image photo()
{
    return hardPicture({400, 300}, {3, 8});
}

template <typename Widget>
Widget& option(WindowDriver& driver, const QString& name)
{
    for (auto* widget : driver.window().findChildren<Widget*>()) {
        if (widget->isVisible() && widget->accessibleName() == name)
            return *widget;
    }
    throw std::runtime_error("no option is called " + name.toStdString());
}

void typeInto(QSpinBox& field, const QString& text)
{
    field.selectAll();
    QTest::keyClicks(&field, text);
    field.interpretText();
}

} // namespace

class FramingTest : public WindowTest {
    Q_OBJECT

private slots:
    void cropIsDrawnMovedAndResizedWithinThePicture()
    {
        WindowDriver driver;
        Document& document = driver.open(photo());
        const std::optional<QRect>& crop = document.recipe().framing.crop;
        driver.press({Qt::Key_C});
        driver.dragOnPicture({{50, 40}, {100, 100}, {250, 140}});
        QCOMPARE(crop, QRect(50, 40, 200, 100));
        driver.dragOnPicture({{150, 90}, {60, 110}});
        QCOMPARE(crop, QRect(0, 60, 200, 100));
        driver.dragOnPicture({{200, 160}, {450, 200}});
        QCOMPARE(crop, QRect(0, 60, 400, 140));
        QCOMPARE(document.history().count(), 3);
        driver.press(QKeySequence("Up, Return"));
        QVERIFY(!driver.canvas().tool());
        QVERIFY(identical(driver.rendered(), photo().part({0, 59, 400, 140})));

        driver.press({Qt::Key_C});
        QCOMPARE(driver.canvas().pictureRect().size(), QSizeF(400, 300));
        typeInto(option<QSpinBox>(driver, "Height"), "9999");
        QVERIFY(!crop);
    }

    void closingThePictureInMidNumberPutsTheToolAway()
    {
        WindowDriver driver;
        Document& document = driver.open(photo());
        driver.press({Qt::Key_C});
        auto& width = option<QSpinBox>(driver, "Width");
        width.setFocus();
        QTest::keyClick(&width, Qt::Key_Backspace);
        driver.workspace().remove(document);
        QVERIFY(!driver.canvas().tool());
        QVERIFY(!width.isVisible());
    }

    void ratioIsThatOfTheResult()
    {
        WindowDriver driver;
        const Document& document = driver.open(photo());
        driver.press(QKeySequence("Ctrl+R, C"));
        option<QComboBox>(driver, "Ratio").setCurrentText("3:2");
        QCOMPARE(outputSize({400, 300}, document.recipe()), QSize(300, 200));
        driver.dragOnPicture({{300, 300}, {200, 120}});
        QCOMPARE(document.recipe().framing.crop, QRect(100, 0, 100, 150));
        driver.dragOnPicture({{200, 150}, {399, 200}});
        QCOMPARE(document.recipe().framing.crop, QRect(100, 0, 200, 300));
    }

    void turnsAndFlipsActOnWhatIsSeen()
    {
        WindowDriver driver;
        driver.open(photo());
        QImage expected = photo().toQImage();
        const std::map<QString, QTransform> commands{{"rotate-right", QTransform().rotate(90)},
                                                     {"rotate-left", QTransform().rotate(-90)},
                                                     {"flip-horizontal", QTransform::fromScale(-1, 1)},
                                                     {"flip-vertical", QTransform::fromScale(1, -1)}};
        for (const QString name :
             {"flip-horizontal", "rotate-right", "flip-horizontal", "rotate-right", "flip-vertical", "rotate-left"}) {
            driver.trigger("image." + name);
            expected = expected.transformed(commands.at(name));
            QCOMPARE(levelsApart(driver.rendered(), Image::fromQImage(expected)), 0);
        }
        driver.trigger("image.reset");
        QVERIFY(identical(driver.rendered(), photo()));
    }

    void resizeKeepsProportionsAndScale()
    {
        WindowDriver driver;
        const Document& document = driver.open(photo());
        driver.trigger("image.resize");
        auto& dialog = driver.find<ResizeDialog>();
        QPushButton* accept = dialog.findChild<QDialogButtonBox*>()->button(QDialogButtonBox::Ok);
        typeInto(option<QSpinBox>(driver, "Width"), "40000");
        QVERIFY(!accept->isEnabled());
        typeInto(option<QSpinBox>(driver, "Width"), "200");
        accept->click();
        QCOMPARE(driver.rendered().size(), QSize(200, 150));

        driver.press({Qt::Key_C});
        driver.dragOnPicture({{100, 100}, {200, 160}});
        driver.trigger("image.rotate-left");
        QCOMPARE(document.recipe().framing.size, QSize(30, 50));
    }
};

QTEST_MAIN(FramingTest)
#include "framing_test.moc"
