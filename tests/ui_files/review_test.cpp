#include "io/media/source.h"
#include "support/files.h"
#include "support/photos.h"
#include "ui/files/batch_dialog.h"
#include "ui/files/review_dialog.h"
#include "ui/files/review_view.h"
#include "window_support/window_driver.h"

#include <QListWidget>
#include <QPushButton>
#include <QTest>

using namespace sfumato;
using namespace sfumato::test;

namespace {

/// Hides the faces of the first picture, and starts a batch with those steps.
QListWidget& startReview(WindowDriver& editor)
{
    editor.open(Image::fromQImage(astronaut()), "a.png");
    (void)editor.save(collage({900, 512}, astronaut(), {QTransform::fromTranslate(300, 0)}), "b.png");
    (void)editor.save(Image::fromQImage(skimagePhoto("coffee.png")), "c.png");
    editor.trigger("hide.faces");
    editor.trigger("file.batch");
    editor.find<BatchDialog>().addInputs({editor.path("")});
    QTest::keyClick(&editor.find<BatchDialog>(), Qt::Key_Return);
    editor.settle();
    return editor.find<QListWidget>("sheet");
}

bool differsAt(const WindowDriver& editor, const QString& name, QPoint corner)
{
    const QRect area(corner, QSize(16, 16));
    return levelsApart(loadPixels(editor.path(name)).part(area), loadPixels(editor.path("Edited/" + name)).part(area)) >
           3;
}

} // namespace

class ReviewTest : public WindowTest {
    Q_OBJECT

private slots:
    void picturesWithNoFindComeFirstAndAreLeftOut()
    {
        WindowDriver editor;
        const QListWidget& sheet = startReview(editor);
        QCOMPARE(sheet.item(0)->text(), "c.png\nNothing found");
        QCOMPARE(sheet.item(1)->text(), "a.png\n1 found");
        QCOMPARE(filesIn(editor.path("Edited")), QStringList());

        editor.find<QPushButton>("export").click();
        const QString report = editor.takeMessage();
        VERIFY_CONTAINS(report, "Exported 2 of 3");
        VERIFY_CONTAINS(report, "Left out 1");
        QCOMPARE(filesIn(editor.path("Edited")), (QStringList{"a.png", "b.png"}));
        QVERIFY(differsAt(editor, "b.png", {520, 120}) && !differsAt(editor, "b.png", {220, 120}));
    }

    void correctionsGoIntoTheirOwnPicture()
    {
        WindowDriver editor;
        QListWidget& sheet = startReview(editor);
        auto& view = editor.find<ReviewView>();
        const auto correct = [&](int row, const QPolygonF& points) {
            sheet.setCurrentRow(row);
            editor.settle();
            view.repaint();
            editor.drag(view, view.sourceToView().map(points));
        };
        correct(0, QPolygonF(QList<QPointF>{{200, 100}, {320, 200}}));
        correct(1, QPolygonF(QList{astronautNose}));
        editor.find<QPushButton>("export").click();
        VERIFY_CONTAINS(editor.takeMessage(), "Exported 3 of 3");
        QVERIFY(differsAt(editor, "c.png", {250, 150}));
        QVERIFY(!differsAt(editor, "a.png", {220, 120}));
        QVERIFY(differsAt(editor, "b.png", {520, 120}));
    }

    void aPictureThatChangedSinceIsNotWritten()
    {
        WindowDriver editor;
        startReview(editor);
        (void)editor.save(Image::fromQImage(astronaut()), "b.png");
        editor.find<QPushButton>("export").click();
        VERIFY_CONTAINS(editor.takeMessage(), "changed since it was reviewed");
        QCOMPARE(filesIn(editor.path("Edited")), QStringList{"a.png"});
    }
};

QTEST_MAIN(ReviewTest)
#include "review_test.moc"
