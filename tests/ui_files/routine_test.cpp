#include "editor/settings.h"
#include "support/files.h"
#include "support/pictures.h"
#include "ui/files/last_export.h"
#include "window_support/window_driver.h"

#include <QComboBox>
#include <QDialog>
#include <QImageReader>
#include <QLineEdit>
#include <QMessageBox>
#include <QTest>

using namespace sfumato;
using namespace sfumato::test;

class RoutineTest : public WindowTest {
    Q_OBJECT

private slots:
    void exportAgainRepeatsFolderAndLimits()
    {
        WindowDriver driver;
        driver.open(hardPicture({2400, 600}, {3, 8}), "first.png");
        QVERIFY(QDir(driver.path("")).mkdir("web"));
        driver.press({"Ctrl+E"});
        driver.find<QComboBox>("limits").setCurrentText("Web");
        driver.find<QLineEdit>("folder").setText(driver.path("web"));
        driver.find<QDialog>().accept();
        driver.settle();

        driver.open(hardPicture({600, 3000}, {3, 8}), "second.png");
        for (int time = 0; time < 2; ++time) {
            driver.press({"Ctrl+Shift+E"});
            driver.settle();
        }
        QCOMPARE(filesIn(driver.path("web")), QStringList({"first-edited.jpg", "second-edited.jpg"}));
        QCOMPARE(QImageReader(driver.path("web/first-edited.jpg")).size(), QSize(2048, 512));
        QCOMPARE(QImageReader(driver.path("web/second-edited.jpg")).size(), QSize(410, 2048));
        QCOMPARE_LE(fileContent(driver.path("web/second-edited.jpg")).size(), 500'000);
    }

    void exportAgainReadsTheSettingsOfRelease110()
    {
        WindowDriver driver;
        setSetting("export/last", QVariantMap{{"path", driver.path("picture.webp")},
                                              {"dither", true},
                                              {"srgb", true},
                                              {"bleed", true},
                                              {"frames", false},
                                              {"bare", false},
                                              {"credits", true},
                                              {"quality", 71},
                                              {"depth", 8},
                                              {"background", QColor(Qt::red)},
                                              {"fit", QSize(640, 640)},
                                              {"bytes", qint64{300'000}}});
        finishSettings();
        const ExportOptions expected = ExportOptions::of({{"quality", "71"},
                                                          {"depth", "8"},
                                                          {"dither", "true"},
                                                          {"background", "#ff0000"},
                                                          {"transparent", "bleed"},
                                                          {"frames", "first"},
                                                          {"profile", "srgb"},
                                                          {"metadata", "credits"},
                                                          {"fit", "640x640"},
                                                          {"max-size", "300k"}});
        QVERIFY(lastExport()->options == (ExportOptions{&exportFormat("webp"), expected.values}));

        rememberExport(driver.path("a.jpg"), ExportOptions::of({{"metadata", "credits,location"}}));
        finishSettings();
        QVERIFY(lastExport()->options.metadata() == MetadataPolicy::WithCredits);
    }

    void copiedTabClosesUnaskedAndComesBack()
    {
        WindowDriver driver;
        driver.open(hardPicture({80, 60}));
        driver.trigger("filter.blur");
        driver.trigger("edit.copy");
        driver.settle();
        const Recipe recipe = driver.document().recipe();
        driver.trigger("file.close");
        QVERIFY(!driver.workspace().current());

        driver.press({"Ctrl+Shift+T"});
        driver.settle();
        QVERIFY(driver.document().recipe() == recipe);
        driver.trigger("filter.adjust");
        driver.trigger("file.close");
        VERIFY_CONTAINS(driver.takeMessage(), "Save the changes");
    }

    void quittingAsksOnceAndTabsHaveNamesOfTheirOwn()
    {
        WindowDriver driver;
        for (int count = 0; count < 3; ++count)
            driver.window().opener().openImage(hardPicture({20, 20}).toQImage(), "Pasted");
        driver.settle();
        QCOMPARE(driver.document().title(), "Pasted 3");
        driver.window().close();
        VERIFY_CONTAINS(driver.message().text(), "3 pictures");
        driver.answer("Discard All");
        waitUntil([&] { return !driver.window().isVisible(); });
    }
};

QTEST_MAIN(RoutineTest)
#include "routine_test.moc"
