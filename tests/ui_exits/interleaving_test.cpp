#include "editor/sample_picture.h"
#include "editor/showing/playhead.h"
#include "io/frames/frame_writer.h"
#include "recipe/searches.h"
#include "recipe/stack_json.h"
#include "recipe/step_text.h"
#include "ways_out.h"

#include <QMessageBox>
#include <QPlainTextEdit>
#include <QRandomGenerator>

#include <future>

using namespace sfumato;
using namespace sfumato::test;

namespace {

/// Its two frames are mirror images.
void putAnimation(const QString& path, const QImage& first)
{
    const FileFormat& png = exportFormat("png");
    writeFile(path, [&](const ByteSink& sink) {
        const auto writer = FrameWriter::create(FrameTable::ofDelays({100, 100}), sink, {}, png);
        for (const QImage& frame : {first, first.transformed(QTransform::fromScale(-1, 1))})
            writer->add(Image::fromQImage(frame), {&png});
        writer->finish();
    });
}

/// Off the GUI thread, as in the editor: Qt shifts a font's outlines a little where widgets have drawn with it.
Image renderedAside(const Shot& shot)
{
    const auto render = [&] {
        return Engine(BackendChoice::Cpu).render(ImageRequest{shot.source.picture, shot.recipe});
    };
    return std::async(std::launch::async, render).get();
}

/// That frame of a picture or a project, or its only one.
Image frameIn(const QByteArray& file, int index)
{
    const Project project = decodeProject(file, "what left");
    return renderedAside(project.source.frames.count() > 1 ? Film(project.source).shot(project.recipe, index)
                                                           : Shot{project.source, project.recipe});
}

/// The side of the largest square in which every pixel differs by more than rounding.
int widestDifference(const Image& first, const Image& second)
{
    int widest = 0;
    std::vector<int> above(first.width() + 1);
    for (int y = 0; y < first.height(); ++y) {
        std::vector<int> row(above.size());
        for (int x = 0; x < first.width(); ++x) {
            if (levelsApart(colorAt(first, x, y), colorAt(second, x, y)) > 1.5)
                row[x + 1] = 1 + std::min({row[x], above[x], above[x + 1]});
        }
        widest = std::max(widest, std::ranges::max(row));
        above = row;
    }
    return widest;
}

/// Edits a picture and an animation at random without waiting for anything, and now and then sends one out.
class Interleaving {
public:
    explicit Interleaving(unsigned seed) : m_editor(BackendChoice::Cpu, {1000, 700}), m_random(seed)
    {
        m_editor.open(Image::fromQImage(samplePicture().scaled(300, 200)));
        putAnimation(m_editor.path("animation.png"), samplePicture().scaled(200, 150));
        m_editor.dropFiles({m_editor.path("animation.png")});
        m_editor.settle();
        Step redaction = parseStep("redact:style=mosaic");
        redaction.mask.shapes << parseShape("ellipse:x=100,y=20,width=90,height=60", {});
        putFile(m_editor.path("stack.json"), writeStackFile({.stack = {parseStep("adjust:exposure=-0.3"), redaction}}));
    }

    void editABit()
    {
        for (int count = m_random.bounded(1, 6); count > 0; --count) {
            edit();
            if (m_random.bounded(6) == 0)
                QTest::qWait(m_random.bounded(120));
        }
    }

    void leaveAndCheck()
    {
        Document& document = m_editor.document();
        const auto way = static_cast<Way>(m_random.bounded(4));
        const int typing = m_random.bounded(6);
        const std::optional<double> typed = typing < 2 ? typeAFeather() : std::nullopt;
        const Image whileTyping = typing == 2 && typeALabel() ? onScreen() : Image();
        m_wereUnfinished += document.hasLateEdits() || firstUnanswered(document.recipe().stack) ? 1 : 0;
        const bool movesOn = way != Way::Drag && m_random.bounded(3) == 0;
        Leaving leaving(m_editor, way, [&] {
            if (movesOn)
                m_editor.command("view.nextTab")->trigger();
        });
        m_editor.settle();

        const bool warns = !redactionWarnings(document.recipe().stack, document.source().picture.size()).isEmpty();
        if (way != Way::Drag || m_editor.showsMessage()) // Drag Out remembers an answer.
            QCOMPARE(m_editor.showsMessage(), warns && way != Way::Save);
        if (m_editor.showsMessage())
            leaving.goAheadAnyway();
        const Image left = frameIn(leaving.file(), shownFrame(document));
        QCOMPARE(levelsApart(left, renderedAfresh(document)), 0.0);
        if (typed)
            QVERIFY(holdsFeather(document, *typed));

        if (!whileTyping.isNull()) {
            // Only the caret and the line around the label may differ.
            constexpr int widestGuides = 8;
            QCOMPARE(whileTyping.size(), left.size());
            QCOMPARE_LE(widestDifference(whileTyping, left), widestGuides);
        }
        if (movesOn)
            tryCommand("view.nextTab");
        m_editor.trigger("tool.pan");
        QCOMPARE_LE(qRound(levelsApart(onScreen(), left)), 1);
    }

    [[nodiscard]] int wereUnfinished() const { return m_wereUnfinished; }

private:
    QPointF anyPoint()
    {
        const QSizeF size = m_editor.document().source().picture.size();
        return {m_random.bounded(size.width()), m_random.bounded(size.height())};
    }

    void tryCommand(const QString& id) { m_editor.command(id)->trigger(); }

    void draw(const QString& tool)
    {
        m_editor.trigger(tool);
        m_editor.dragOnPicture({anyPoint(), anyPoint(), anyPoint()});
    }

    /// What the X server shows of the picture, at 100%.
    Image onScreen()
    {
        m_editor.settle();
        m_editor.canvas().fit();
        m_editor.canvas().zoomTo(1);
        return m_editor.pictureOnScreen();
    }

    static int shownFrame(const Document& document) { return document.playhead() ? document.playhead()->index() : 0; }

    /// Leaves it being typed. An undo that is still waiting would rightly take it back.
    bool typeALabel()
    {
        static const QStringList texts{"🤠", "Look 👍🏽", "🇩🇪 🏳️‍🌈\nשלום", "Plain"};
        if (m_editor.document().hasLateEdits())
            return false;
        m_editor.trigger("mark.text");
        m_editor.dragOnPicture({anyPoint() * 0.8});
        m_editor.find<QPlainTextEdit>("label").insertPlainText(texts[m_random.bounded(texts.size())]);
        return true;
    }

    void changeBackdrop()
    {
        static const QStringList styles{"blur:margin=20,corner=12,shadow=5", "color:color=#204060,margin=9,ratio=4:3"};
        const auto backdrop = parseBackdrop(styles[m_random.bounded(styles.size())]);
        m_editor.document().edit(
            [=](Recipe& recipe) {
                recipe.framing.backdrop = recipe.framing.backdrop ? std::nullopt : std::optional(backdrop);
            },
            {});
    }

    /// Every exit has each subject traced afresh.
    static bool isCostly(const Stack& stack)
    {
        qsizetype subjects = 0;
        for (const Step& step : stack)
            subjects +=
                std::ranges::count(step.mask.shapes, "subject", [](const Shape& shape) { return shape.type->name; });
        return stack.size() > 5 || subjects > 2;
    }

    void edit()
    {
        static const QStringList commands{
            "edit.undo",  "edit.undo",   "edit.redo",      "view.nextTab",       "filter.blur",
            "step.up",    "step.down",   "step.duplicate", "step.switch",        "step.remove",
            "stack.copy", "stack.paste", "mask.invert",    "image.rotate-right", "image.flip-horizontal"};
        static const QStringList marks{"mark.arrow", "mark.pen", "mark.ellipse", "mark.highlight", "mark.number"};
        static const QStringList frameCommands{"frames.next", "frames.next", "frames.from", "frames.to"};
        const int kind = m_random.bounded(15);
        if (isCostly(m_editor.document().recipe().stack))
            tryCommand("step.remove");
        else if (kind < 3)
            draw("tool.subject");
        else if (kind < 4)
            draw(m_random.bounded(2) == 0 ? "tool.redact" : "tool.brush");
        else if (kind < 5)
            m_editor.window().opener().openFiles({m_editor.path("stack.json")});
        else if (kind < 6)
            draw(marks[m_random.bounded(marks.size())]);
        else if (kind < 7)
            typeALabel();
        else if (kind < 8)
            changeBackdrop();
        else if (kind < 10)
            tryCommand(frameCommands[m_random.bounded(frameCommands.size())]);
        else
            tryCommand(commands[m_random.bounded(commands.size())]);
    }

    std::optional<double> typeAFeather()
    {
        const Step* step = m_editor.workspace().selectedStep();
        // An undo that is still waiting would rightly take the number back.
        if (!step || step->mask.isEmpty() || m_editor.document().hasLateEdits())
            return {};
        const double feather = m_random.bounded(1, 9000) / 1000.0;
        m_editor.typeWithoutReturn("feather", QString::number(feather));
        return feather;
    }

    static bool holdsFeather(const Document& document, double feather)
    {
        return std::ranges::any_of(document.recipe().stack, [&](const Step& step) {
            return std::ranges::any_of(
                step.mask.shapes, [&](const Shape& shape) { return shape.arguments.number("feather") == feather; });
        });
    }

    /// With nothing that the editor has found or cached.
    static Image renderedAfresh(const Document& document)
    {
        Recipe recipe = document.recipe();
        for (Step& step : recipe.stack) {
            for (Shape& shape : step.mask.shapes)
                shape.answered = shape.given == 0 ? 0 : shape.answered;
        }
        // What is traced by hand is traced on the first frame, and serves for all.
        const Source& source = document.source();
        Shot shot{source, ShapeFinder({.picture = source.picture}).completed(recipe)};
        if (document.playhead())
            shot = Film(source).shot(shot.recipe, shownFrame(document));
        return renderedAside(shot);
    }

    WindowDriver m_editor;
    QRandomGenerator m_random;
    int m_wereUnfinished = 0;
};

} // namespace

class InterleavingTest : public WindowTest {
    Q_OBJECT

private slots:
    /// SFUMATO_EXITS and SFUMATO_EXITS_SEED choose a longer or another run.
    void everyExitEqualsTheDocumentAndTheScreen()
    {
        const int exits = qEnvironmentVariable("SFUMATO_EXITS", "30").toInt();
        Interleaving run(qEnvironmentVariableIntValue("SFUMATO_EXITS_SEED"));
        for (int exit = 0; exit < exits && !QTest::currentTestFailed(); ++exit) {
            run.editABit();
            run.leaveAndCheck();
        }
        qInfo("%d exits, %d of them asked for during a search or a late edit", exits, run.wereUnfinished());
    }
};

QTEST_MAIN(InterleavingTest)
#include "interleaving_test.moc"
