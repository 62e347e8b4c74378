#include "recipe/step_text.h"
#include "support/pictures.h"
#include "ui/curves/curve_view.h"
#include "window_support/window_driver.h"

#include <QTabBar>
#include <QTest>

using namespace sfumato;
using namespace sfumato::test;

class CurvesTest : public WindowTest {
    Q_OBJECT

    static CurveView& addCurves(WindowDriver& editor)
    {
        editor.open(paint({64, 48}, {3, 8}, [](int, int) { return Rgba{0.2, 0.2, 0.2, 1}; }));
        editor.trigger("filter.curves");
        editor.settle();
        return editor.find<CurveView>();
    }

    static CurvePoints curve(WindowDriver& editor, const QString& name)
    {
        return editor.document().selectedStep()->arguments.curve(name);
    }

private slots:
    void oneDragAddsAPointAndIsOneEntry()
    {
        WindowDriver editor;
        CurveView& view = addCurves(editor);
        editor.find<QTabBar>("curveChannels").setCurrentIndex(1);
        editor.drag(view, {view.positionOf({0.5, 0.5}), view.positionOf({0.3, 0.5}), view.positionOf({0.2, 0.6})});
        QCOMPARE(curve(editor, "red").size(), 3);
        QCOMPARE(editor.document().history().count(), 2);
        QVERIFY(levelsApart(colorAt(editor.rendered(), 5, 5), {0.6, 0.2, 0.2, 1}) <= 3);

        editor.drag(view, {view.positionOf({0.2, 0.6}), view.positionOf({1.5, -1})});
        QCOMPARE(curve(editor, "red")[1], QPointF(254 / 255.0, 0));
        editor.trigger("edit.undo");
        QTest::mouseClick(&view, Qt::RightButton, {}, view.positionOf({0.2, 0.6}).toPoint());
        QCOMPARE(curve(editor, "red").size(), 2);
    }

    void worksByKeyboard()
    {
        WindowDriver editor;
        addCurves(editor).setFocus();
        for (const char* key : {"Ins", "Shift+Up", "Left"})
            editor.press(QKeySequence(key));
        QCOMPARE(curve(editor, "master")[1], QPointF(127, 138) / 255);
        for (const char* key : {"Del", "Del", "PgDown", "Up"})
            editor.press(QKeySequence(key));
        QCOMPARE(curve(editor, "master"), (CurvePoints{{0, 1 / 255.0}, {1, 1}}));
        QTest::mouseClick(&editor.find("resetCurve"), Qt::LeftButton);
        QCOMPARE(*editor.document().selectedStep(), parseStep("curves"));
    }

    void histogramShowsWhatTheStepReceives()
    {
        WindowDriver editor;
        CurveView& view = addCurves(editor);
        const auto hasPeakAt = [&](double level) {
            const QImage shown = view.grab().toImage();
            const auto at = [&](double x) { return shown.pixel(view.positionOf({x, 0.4}).toPoint()); };
            return at(level) != at(0.9);
        };
        QVERIFY(hasPeakAt(0.2) && !hasPeakAt(0.6));

        Recipe recipe = editor.document().recipe();
        recipe.stack.prepend(parseStep("curves:master=0/0.6 1/0.6"));
        editor.setRecipe(recipe, 1);
        editor.settle();
        QVERIFY(!hasPeakAt(0.2) && hasPeakAt(0.6));

        editor.trigger("filter.blur");
        QVERIFY(!view.isVisible());
    }
};

QTEST_MAIN(CurvesTest)
#include "curves_test.moc"
