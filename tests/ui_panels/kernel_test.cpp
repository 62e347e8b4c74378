#include "recipe/step_text.h"
#include "support/files.h"
#include "support/pictures.h"
#include "window_support/window_driver.h"

#include <QClipboard>
#include <QComboBox>
#include <QDoubleSpinBox>
#include <QLabel>
#include <QLineEdit>
#include <QMessageBox>
#include <QTest>
#include <QTreeView>

using namespace sfumato;
using namespace sfumato::test;

class KernelPanelTest : public WindowTest {
    Q_OBJECT

    static void inspect(WindowDriver& editor, const QString& step)
    {
        editor.open(hardPicture({64, 48})).addSteps({parseStep(step)});
        editor.press(QKeySequence("F9"));
    }

    /// By keyboard, while the pointer rests on the canvas, where Space would otherwise pan.
    static void clickOn(WindowDriver& editor, const QString& name)
    {
        editor.find(name).setFocus(Qt::TabFocusReason);
        QTest::keyClick(&editor.find(name), Qt::Key_Space);
    }

private slots:
    void showsTheSelectedBlur()
    {
        WindowDriver editor;
        inspect(editor, "blur:sigma=1,radius=2");
        const QAbstractItemModel& taps = *editor.find<QTreeView>("kernelTaps").model();
        QCOMPARE(taps.rowCount(), 3);
        VERIFY_CONTAINS(taps.index(0, 1).data().toString(), "0.4026");
        VERIFY_CONTAINS(editor.find<QLabel>("kernelWarning").text(), "Radius 4 keeps");
        VERIFY_CONTAINS(editor.find<QLabel>("textureReads").text(), "5 a pass");
        clickOn(editor, "mergeTaps");
        VERIFY_CONTAINS(editor.find<QLabel>("textureReads").text(), "3 a pass");

        editor.document().addSteps({parseStep("blur:sigma=3,iterations=4")});
        QCOMPARE(editor.find<QLabel>("effectiveSigma").text(), "6.00 px");
        QVERIFY(editor.window().findChild<QLabel*>("kernelWarning")->isHidden());
        editor.document().addSteps({parseStep("sharpen")});
        QVERIFY(!editor.window().findChild<QLabel*>("effectiveSigma")->isVisible());
    }

    void takesAnotherProgramsValue()
    {
        WindowDriver editor;
        inspect(editor, "blur:sigma=1,radius=2,iterations=3");
        auto& shadow = editor.find<QDoubleSpinBox>("css-box-shadow");
        shadow.selectAll();
        QTest::keyClicks(&shadow, "12");
        QTest::keyClick(&shadow, Qt::Key_Return);
        QCOMPARE(*editor.document().selectedStep(), parseStep("blur:sigma=6,light=encoded"));
        QCOMPARE(editor.find<QDoubleSpinBox>("krita-radius").value(), 19);
        editor.trigger("edit.undo");
        QCOMPARE(editor.document().selectedStep()->arguments.integer("iterations"), 3);
    }

    void comparesWithDualKawaseAndChangesToIt()
    {
        WindowDriver editor;
        inspect(editor, "blur:sigma=16,edge=wrap");
        QCOMPARE(editor.find<QLabel>("gaussianReads").text(), "258");
        QCOMPARE(editor.find<QLabel>("kawaseReads").text(), "12.3");
        clickOn(editor, "switchMethod");
        QCOMPARE(*editor.document().selectedStep(), parseStep("kawase:sigma=16,edge=wrap"));
        clickOn(editor, "copyKernel");
        VERIFY_CONTAINS(QGuiApplication::clipboard()->text(), "const int PASSES = 4;");
        clickOn(editor, "switchMethod");
        QCOMPARE(*editor.document().selectedStep(), parseStep("blur:sigma=16,edge=wrap"));
    }

    void aBoxShadowDrivesAShadowStep()
    {
        WindowDriver editor;
        inspect(editor, "shadow");
        auto& field = editor.find<QLineEdit>("boxShadow");
        QCOMPARE(field.text(), "0 8px 24px rgb(0 0 0 / 0.5)");
        const auto enter = [&](const QString& value) {
            field.selectAll();
            QTest::keyClicks(&field, value);
            QTest::keyClick(&field, Qt::Key_Return);
        };
        const Step typed =
            parseStep("shadow:x=1,y=2,sigma=3,spread=4,color=#ff0000,strength=0.2,grow=true,corners=square");
        enter("1px 2px 6px 4px #f003");
        QCOMPARE(*editor.document().selectedStep(), typed);
        enter("1px 2em");
        VERIFY_CONTAINS(editor.find<QLabel>("boxShadowRefusal").text(), "2em");
        QCOMPARE(field.text(), "1px 2em");
        QCOMPARE(*editor.document().selectedStep(), typed);
    }

    void copiesAndSavesShaders()
    {
        WindowDriver editor;
        inspect(editor, "blur:sigma=2");
        clickOn(editor, "copyKernel");
        VERIFY_CONTAINS(QGuiApplication::clipboard()->text(), "const int TAPS = 9;");

        putFile(editor.path("SfumatoBlur.cs"), "mine");
        editor.find<QComboBox>("kernelFormat").setCurrentText("Unity");
        clickOn(editor, "saveKernel");
        editor.chooseFile(editor.path("Soft"));
        VERIFY_CONTAINS(editor.message().text(), "SfumatoBlur.cs");
        QCOMPARE(fileContent(editor.path("SfumatoBlur.cs")), "mine");
        editor.answer("Replace");
        editor.settle();
        VERIFY_CONTAINS(fileContent(editor.path("Soft.shader")), "Shader \"Sfumato/Blur\"");
        VERIFY_CONTAINS(fileContent(editor.path("SfumatoBlur.cs")), "OnRenderImage");
    }
};

QTEST_MAIN(KernelPanelTest)
#include "kernel_test.moc"
