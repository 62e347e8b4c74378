#include "editor/playhead.h"
#include "io/frames/frame_writer.h"
#include "io/project.h"
#include "model/step_text.h"
#include "support/files.h"
#include "support/pictures.h"
#include "window_support/window_driver.h"

#include <QAbstractSlider>
#include <QClipboard>
#include <QDialog>
#include <QMimeData>
#include <QPainter>
#include <QTest>

using namespace sfumato;
using namespace sfumato::test;

namespace {

constexpr int frameCount = 6;

/// Each frame has a grey of its own in the corner, and all show the same address, which moves right by `drift` pixels a
/// frame.
Document& openRecording(WindowDriver& driver, int drift = 0)
{
    const ExportFormat& png = exportFormat("png");
    writeFile(driver.path("recording.png"), [&](const ByteSink& sink) {
        const auto writer = FrameWriter::create({QList<int>(frameCount, 20)}, sink, {}, png);
        for (int index = 0; index < frameCount; ++index) {
            QImage frame(420, 120, QImage::Format_RGB32);
            frame.fill(Qt::white);
            QPainter painter(&frame);
            painter.fillRect(0, 0, 20, 20, QColor(10 * index, 10 * index, 10 * index));
            painter.setFont(QFont("DejaVu Sans", 15));
            painter.drawText(60 + drift * index, 70, "Write to ada@example.org");
            painter.end();
            writer->add(Image::fromQImage(frame), {&png});
        }
        writer->finish();
    });
    driver.dropFiles({driver.path("recording.png")});
    driver.settle();
    return driver.document();
}

int cornerOnCanvas(WindowDriver& driver)
{
    driver.settle();
    return driver.canvas().frame()->pixels.inMemory.sample(5, 5, 0);
}

} // namespace

class AnimationTest : public WindowTest {
    Q_OBJECT

private slots:
    void stripShowsPlaysAndCopiesFrames()
    {
        WindowDriver driver;
        const Document& document = openRecording(driver);
        driver.find<QAbstractSlider>("frames").setValue(3);
        QCOMPARE(cornerOnCanvas(driver), 30);
        driver.trigger("frames.next");
        driver.trigger("edit.copy");
        QCOMPARE(cornerOnCanvas(driver), 40);
        QCOMPARE(QImage::fromData(QGuiApplication::clipboard()->mimeData()->data("image/png")).pixel(5, 5),
                 qRgb(40, 40, 40));

        QList<int> played;
        connect(document.playhead(), &Playhead::moved, this, [&] { played << document.playhead()->index(); });
        driver.trigger("frames.play");
        waitUntil([&] { return played.size() >= 3; });
        driver.trigger("frames.play");
        QCOMPARE(played.first(3), QList({5, 0, 1}));
        document.playhead()->disconnect(this);
    }

    void limitedStepIsShownExportedAndSaved()
    {
        WindowDriver driver;
        Document& document = openRecording(driver);
        document.addSteps({parseStep("adjust:exposure=2")});
        document.playhead()->moveTo(2);
        driver.trigger("frames.from");
        driver.trigger("frames.next");
        driver.trigger("frames.to");
        QCOMPARE(document.recipe().stack.first().frames.text(), "3-4");
        const int brightened = cornerOnCanvas(driver);
        QCOMPARE_GT(brightened, 50);
        driver.trigger("frames.next");
        QCOMPARE(cornerOnCanvas(driver), 40);

        driver.trigger("file.export");
        driver.find<QDialog>().accept();
        driver.settle();
        FrameReader reader(openSource(driver.path("recording-edited.png")), 3);
        QCOMPARE(reader.next({}).picture.pixels->image().sample(5, 5, 0), brightened);
        QCOMPARE(reader.next({}).picture.pixels->image().sample(5, 5, 0), 40);
        QVERIFY(decodeProject(encodeProject(document.source(), document.recipe()), "p").recipe == document.recipe());
    }

    void movingFindIsOutlinedOnceWhereItIs()
    {
        WindowDriver driver;
        const Document& document = openRecording(driver, 8);
        driver.trigger("hide.secrets");
        driver.settle();
        const double start = document.recipe().stack[0].mask.shapes[0].finds[0].box.left();
        document.playhead()->moveTo(3);
        driver.settle();
        QList<Find> finds = document.shown().recipe.stack[0].mask.shapes[0].finds;
        QCOMPARE(finds.size(), 5);
        finds.removeIf([](const Find& find) { return find.isEcho; });
        QCOMPARE(finds.size(), 1);
        QCOMPARE_LE(std::abs(finds[0].box.left() - start - 3 * 8), 2);
    }

    void findThatIsSwitchedOffStaysOffWhereNothingChanged()
    {
        WindowDriver driver;
        Document& document = openRecording(driver);
        document.playhead()->moveTo(4);
        driver.settle();
        const Image plain = driver.canvas().frame()->pixels.inMemory;
        driver.trigger("hide.secrets");
        driver.settle();
        QCOMPARE_GT(levelsApart(driver.canvas().frame()->pixels.inMemory, plain), 100);

        document.editStep(document.selectedStep()->id,
                          [](Step& step) { step.mask.shapes[0].spared << step.mask.shapes[0].finds[0].box; });
        driver.settle();
        QCOMPARE(levelsApart(driver.canvas().frame()->pixels.inMemory, plain), 0);
    }
};

QTEST_MAIN(AnimationTest)
#include "animation_test.moc"
