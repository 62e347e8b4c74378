#include "io/project/project.h"
#include "recipe/step_text.h"
#include "support/files.h"
#include "support/pictures.h"
#include "ui/files/batch_dialog.h"
#include "window_support/window_driver.h"

#include <QCheckBox>
#include <QComboBox>
#include <QFileInfo>
#include <QLabel>
#include <QLineEdit>
#include <QMessageBox>
#include <QProcess>
#include <QTest>
#include <QToolButton>

using namespace sfumato;
using namespace sfumato::test;

namespace {

Image picture()
{
    return hardPicture({120, 90}, {3, 8});
}

Image pixelsIn(const QString& path)
{
    const Source source = openSource(path);
    source.waitUntilDecoded();
    return source.picture.pixels->image();
}

/// Types over the name in the dialog that is open, and presses Return.
void enterName(WindowDriver& editor, const QString& field, const QString& name)
{
    auto& edit = editor.find<QLineEdit>(field);
    edit.selectAll();
    QTest::keyClicks(&edit, name);
    QTest::keyClick(&edit, Qt::Key_Return);
}

bool xdotool(const QString& arguments)
{
    QProcess process;
    process.start("xdotool", arguments.split(' '));
    waitUntil([&] { return process.state() == QProcess::NotRunning; }, "xdotool");
    return process.exitCode() == 0;
}

} // namespace

class DialogsTest : public WindowTest {
    Q_OBJECT

private slots:
    void blurredJpegInSixActions()
    {
        WindowDriver editor;
        editor.open(picture());
        editor.press({"Ctrl+B"});
        editor.dragSlider("sigma", 0.4);
        editor.press({"Ctrl+E"});
        auto& format = editor.find<QComboBox>("format");
        QTest::keyClick(&format, Qt::Key_J);
        QTest::keyClick(&format, Qt::Key_Return);
        editor.settle();

        const QString path = editor.path("picture-edited.jpg");
        QCOMPARE(openSource(path).format->title, "JPEG");
        QCOMPARE_LE(levelsApart(pixelsIn(path), editor.rendered()), 8);
        QCOMPARE_GT(levelsApart(pixelsIn(path), picture()), 100);
    }

    void exportShowsTheSizeThatItWrites()
    {
        WindowDriver editor;
        editor.open(picture()).addSteps({parseStep("blur:sigma=2")});
        editor.trigger("file.export");
        editor.find<QComboBox>("depth").setCurrentIndex(2);
        const auto& size = editor.find<QLabel>("size");
        waitUntil([&] { return size.text().endsWith("kB"); });
        const QString promised = size.text();
        enterName(editor, "name", "deep");
        editor.settle();

        QCOMPARE(pixelsIn(editor.path("deep.png")).format().depth, 16);
        const double kilobytes = QFileInfo(editor.path("deep.png")).size() / 1000.0;
        QCOMPARE(promised, QString("120 × 90 pixels, %1 kB").arg(kilobytes, 0, 'f', 1));
    }

    void exportOffersFloatsWhereTheyFit()
    {
        WindowDriver editor;
        editor.open(picture());
        editor.trigger("file.export");
        auto& depth = editor.find<QComboBox>("depth");
        const auto offersFloats = [&] { return depth.model()->index(3, 0).flags().testFlag(Qt::ItemIsEnabled); };
        QVERIFY(!offersFloats());
        editor.find<QComboBox>("format").setCurrentText("TIFF");
        QVERIFY(offersFloats());
        depth.setCurrentIndex(3);
        enterName(editor, "name", "light");
        editor.settle();
        QCOMPARE(pixelsIn(editor.path("light.tif")).format().depth, 32);
    }

    void exportShowsWhatAFormatOverrulesAndGivesTheChoiceBack()
    {
        WindowDriver editor;
        editor.open(picture());
        editor.trigger("file.export");
        const auto shown = [&] {
            QStringList texts;
            for (const char* name : {"depth", "profile", "metadata"})
                texts << editor.find<QComboBox>(name).currentText();
            return texts;
        };
        editor.find<QComboBox>("depth").setCurrentText("16 bits");
        editor.find<QComboBox>("metadata").setCurrentText("Date, camera and credits");
        for (const char* format : {"GIF", "TGA"}) {
            editor.find<QComboBox>("format").setCurrentText(format);
            QCOMPARE(shown(), QStringList({"8 bits", "Convert to sRGB", "None"}));
        }
        editor.find<QComboBox>("format").setCurrentText("PNG");
        QCOMPARE(shown(), QStringList({"16 bits", "Keep the profile", "Date, camera and credits"}));
    }

    void exportCanSpreadColourUnderTransparency()
    {
        WindowDriver editor;
        editor.open(paint({8, 8}, {}, [](int x, int) { return x < 4 ? Rgba{1, 0, 0, 1} : Rgba{}; }));
        editor.trigger("file.export");
        editor.find<QCheckBox>("transparent").setChecked(true);
        enterName(editor, "name", "sprite");
        editor.settle();
        QCOMPARE(colorAt(pixelsIn(editor.path("sprite.png")), 7, 0), (Rgba{1, 0, 0, 0}));
    }

    void typedExtensionChoosesTheFormat()
    {
        WindowDriver editor;
        editor.open(picture());
        editor.trigger("file.export");
        enterName(editor, "name", "v1.2.WEBP");
        editor.settle();
        QCOMPARE(openSource(editor.path("v1.2.WEBP")).format->title, "WebP");
    }

    void exportTellsOfALocation()
    {
        WindowDriver editor;
        const QString path = editor.save(picture());
        QCOMPARE(QProcess::execute("exiftool", {"-q", "-GPSLatitude=12", "-GPSLatitudeRef=N", path}), 0);
        editor.dropFiles({path});
        editor.settle();
        for (const bool keep : {true, false}) {
            editor.trigger("file.export");
            VERIFY_CONTAINS(editor.find<QLabel>("location").text(), "holds a location. The export will not");
            editor.find<QComboBox>("metadata").setCurrentIndex(keep ? 1 : 0);
            QCOMPARE(editor.find<QLabel>("location").text().contains("will tell where"), keep);
            enterName(editor, "name", QString::number(keep));
            editor.settle();
            QCOMPARE(openSource(editor.path(QString::number(keep) + ".png")).metadata.hasLocation, keep);
        }
    }

    void exportReplacesNothingUnasked()
    {
        WindowDriver editor;
        putFile(editor.path("picture-edited.png"), "earlier");
        editor.open(picture()).addSteps({parseStep("blur")});
        editor.trigger("file.export");
        QCOMPARE(editor.find<QLineEdit>("name").text(), "picture-edited-2.png");

        enterName(editor, "name", "picture");
        VERIFY_CONTAINS(editor.message().text(), "the original picture");
        QTest::keyClick(&editor.message(), Qt::Key_Return);
        editor.settle();
        QVERIFY(identical(pixelsIn(editor.path("picture.png")), picture()));

        enterName(editor, "name", "picture-edited.png");
        editor.answer(QMessageBox::Yes);
        editor.settle();
        QVERIFY(identical(pixelsIn(editor.path("picture-edited.png")), editor.rendered()));
    }

    void projectReopensAndWarnsOnce()
    {
        WindowDriver editor;
        editor.open(picture()).addSteps({parseStep("blur:sigma=7")});
        editor.press(QKeySequence::Save);
        VERIFY_CONTAINS(editor.message().text(), "still contains the unblurred original");
        editor.answer(QMessageBox::Save);
        enterName(editor, "fileNameEdit", "picture.png");
        editor.settle();
        QCOMPARE(editor.document().title(), "picture.png.sfumato");
        QVERIFY(!editor.document().isModified());

        editor.type("sigma", "3");
        const Image expected = editor.rendered();
        editor.trigger("file.close");
        editor.answer(QMessageBox::Save);
        editor.settle();
        QVERIFY(!editor.workspace().current());

        QFile::remove(editor.path("picture.png"));
        editor.dropFiles({editor.path("picture.png.sfumato")});
        editor.settle();
        QVERIFY(editor.document().recipe().stack == Stack{parseStep("blur:sigma=3")});
        QVERIFY(identical(editor.rendered(), expected));
    }

    void failedLastWriteLosesNothing()
    {
        WindowDriver editor;
        editor.open(picture()).addSteps({parseStep("blur:sigma=7")});
        editor.trigger("file.saveAs");
        editor.answer(QMessageBox::Save);
        enterName(editor, "fileNameEdit", "work");
        editor.settle();
        const QByteArray before = fileContent(editor.path("work.sfumato"));
        editor.type("sigma", "3");
        withDiskFullAt(encodeProject(editor.document().source(), editor.document().recipe()).size() - 1, [&] {
            editor.trigger("file.close");
            editor.answer(QMessageBox::Save);
            editor.settle();
        });
        VERIFY_CONTAINS(editor.takeMessage(), "work.sfumato: cannot write");
        QCOMPARE(fileContent(editor.path("work.sfumato")), before);
        QVERIFY(editor.document().isModified());
        QCOMPARE(filesIn(editor.path("")), (QStringList{"picture.png", "work.sfumato"}));
    }

    void batchAppliesTheTabsSteps()
    {
        WindowDriver editor;
        editor.open(picture()).addSteps({parseStep("blur:sigma=5")});
        putFile(editor.path("bad.jpg"), "no picture");
        editor.trigger("file.batch");
        auto& dialog = editor.find<BatchDialog>();
        dialog.addInputs({editor.path(""), editor.path("picture.png")});
        QTest::keyClick(&dialog, Qt::Key_Return);
        VERIFY_CONTAINS(editor.takeMessage(), "would both be written");
        QVERIFY(!QFile::exists(editor.path("Edited")));
        dialog.reject();

        editor.trigger("file.batch");
        editor.find<BatchDialog>().addInputs({editor.path("")});
        QTest::keyClick(&editor.find<BatchDialog>(), Qt::Key_Return);
        const QString report = editor.takeMessage();
        VERIFY_CONTAINS(report, "Exported 1 of 2");
        VERIFY_CONTAINS(report, "bad.jpg: ");
        QVERIFY(identical(pixelsIn(editor.path("Edited/picture.png")), editor.rendered()));
    }

    void resultIsDraggedIntoAnotherProgram()
    {
        WindowDriver editor;
        editor.open(picture()).addSteps({parseStep("blur:sigma=5")});
        QProcess receiver;
        receiver.start(SFUMATO_PROGRAMS "/sfumato", {editor.save(picture(), "receiver.png")});
        waitUntil([] { return xdotool("search --onlyvisible --name receiver.png windowmove 1250 0"); }, "the receiver");

        const QObjectList holders = editor.command("file.drag")->associatedObjects();
        const auto* button = qobject_cast<QToolButton*>(holders.last());
        const QPoint handle = button->mapToGlobal(button->rect().center());
        // A drag runs an event loop of its own, so the whole gesture is left to one process. A busy machine may not
        // have the file ready in time; as a user would, the test then pulls again.
        const QString gesture = QString("mousemove %1 %2 mousedown 1 sleep 0.2 mousemove %1 300 sleep 0.5 "
                                        "mousemove 1700 300 sleep 0.3 mousemove 1710 310 sleep 0.3 mouseup 1 sleep 0.5")
                                    .arg(handle.x())
                                    .arg(handle.y());
        waitUntil([&] { return xdotool(gesture) && xdotool("search --name picture-edited.png"); }, "the drop");
        QCOMPARE(editor.workspace().documents().size(), 1);
        receiver.kill();
        receiver.waitForFinished();
    }
};

QTEST_MAIN(DialogsTest)
#include "dialogs_test.moc"
