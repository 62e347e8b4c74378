#include "core/limits.h"
#include "editor/workspace.h"
#include "recipe/random_recipe.h"
#include "support/files.h"
#include "support/memory.h"

#include <QSignalSpy>
#include <QTest>

using namespace sfumato;
using namespace sfumato::test;

namespace {

Project photo()
{
    return {{.name = "photo.png", .path = "/photo.png", .picture = Picture::finished(hardPicture({16, 16}))}};
}

Step blur(double sigma)
{
    Step step = Step::of(*findFilter("blur"));
    step.arguments.set("sigma", sigma);
    return step;
}

Change becoming(const Recipe& recipe)
{
    return [recipe](Recipe& present) { present = recipe; };
}

void replaceStep(Document& document, int index, Step content, const Edit& how = {})
{
    content.id = document.recipe().stack[index].id;
    document.editStep(content.id, [&](Step& step) { step = content; }, how);
}

QString lastEntry(Document& document)
{
    return document.history().text(document.history().index() - 1);
}

/// The recipe with one thing changed, which now and then is nothing at all.
Recipe mutated(Recipe recipe, QRandomGenerator& random)
{
    const Recipe parts = randomRecipe(random.generate());
    const auto anyStep = [&] { return random.bounded(recipe.stack.size()); };
    switch (recipe.stack.isEmpty() ? 0 : random.bounded(7)) {
    case 0:
        recipe.stack += parts.stack;
        break;
    case 1:
        recipe.stack.removeAt(anyStep());
        break;
    case 2:
        recipe.stack.move(anyStep(), anyStep());
        break;
    case 3:
        recipe.stack[anyStep()].enabled = random.bounded(2) == 0;
        break;
    case 4:
        recipe.stack[anyStep()].mask.shapes << randomShape(random);
        break;
    case 5:
        recipe.framing = parts.framing;
        break;
    default:
        Step& step = recipe.stack[anyStep()];
        step.arguments = randomArguments(step.filter->parameters, random);
    }
    return recipe;
}

} // namespace

class DocumentTest : public QObject {
    Q_OBJECT
    Tasks m_tasks;

private slots:
    void namesItsEntries()
    {
        Document document(photo(), m_tasks);
        document.addSteps({blur(4)});
        QCOMPARE(lastEntry(document), "Add Blur");

        Step step = blur(12);
        const auto nameOfChange = [&] {
            replaceStep(document, 0, step);
            return lastEntry(document);
        };
        QCOMPARE(nameOfChange(), "Blur: sigma 4 → 12");
        step.arguments.set("radius", 7.0);
        QCOMPARE(nameOfChange(), "Blur: radius auto → 7");
        step.arguments.set("edge", QString("wrap"));
        QCOMPARE(nameOfChange(), "Blur: edge Clamp → Wrap");
        step.opacity = 0.07;
        QCOMPARE(nameOfChange(), "Blur: opacity 100% → 7%");
        step.enabled = false;
        QCOMPARE(nameOfChange(), "Switch off Blur");
        document.edit(becoming({}));
        QCOMPARE(lastEntry(document), "Remove Blur");

        document.addSteps({step}, {.name = "Apply R&D\nlook"});
        QCOMPARE(lastEntry(document), "Apply R&D look");
        QCOMPARE(document.history().undoText(), "Apply R&&D look");
    }

    void aGestureIsOneEntry()
    {
        Document document(photo(), m_tasks);
        document.addSteps({blur(4)});
        const Gesture drag = newGesture();
        for (const double sigma : {5, 9, 12}) {
            replaceStep(document, 0, blur(sigma), {.gesture = drag});
            document.markSaved(document.recipe());
        }
        QCOMPARE(document.history().count(), 2);
        QCOMPARE(lastEntry(document), "Blur: sigma 4 → 12");

        replaceStep(document, 0, blur(20), {.gesture = newGesture()});
        QCOMPARE(document.history().count(), 3);
    }

    void whatChangesNothingLeavesNoEntry()
    {
        Document document(photo(), m_tasks);
        document.addSteps({blur(4)});
        replaceStep(document, 0, blur(4));
        const Gesture thereAndBack = newGesture();
        replaceStep(document, 0, blur(9), {.gesture = thereAndBack});
        replaceStep(document, 0, blur(4), {.gesture = thereAndBack});
        QCOMPARE(document.history().count(), 1);
    }

    void isModifiedWhileItDiffersFromWhatWasSaved()
    {
        Document document(photo(), m_tasks);
        const QSignalSpy status(&document, &Document::statusChanged);
        QVERIFY(!document.isModified());
        document.addSteps({blur(4)});
        QVERIFY(document.isModified());
        QCOMPARE(status.size(), 1);

        const Recipe beingSaved = document.recipe();
        replaceStep(document, 0, blur(5));
        document.markSaved(beingSaved);
        QVERIFY(document.isModified());
        document.history().undo();
        QVERIFY(!document.isModified());

        Project pasted = photo();
        pasted.source.path.clear();
        QVERIFY(Document(pasted, m_tasks).isModified());
    }

    void refusesTooManySteps()
    {
        Document document(photo(), m_tasks);
        document.addSteps(Stack(maxSteps, blur(1)));
        VERIFY_CONTAINS(errorOf([&] { document.addSteps({blur(1)}); }), "256");
        QCOMPARE(document.recipe().stack.size(), maxSteps);
    }

    void anyEditsUndoToTheStartAndRedoToTheEnd()
    {
        for (unsigned seed = 0; seed < 200; ++seed) {
            QRandomGenerator random(seed);
            Project project = photo();
            project.recipe = randomRecipe(seed);
            // Never decoded, so that no search ends and adds its answers.
            project.source.picture.pixels =
                std::make_shared<ProgressiveImage>(project.source.picture.pixels->image(), 0);
            Document document(project, m_tasks);
            QUndoStack& history = document.history();
            project.recipe = document.recipe();
            QList<Recipe> expected{project.recipe};

            for (int action = 0; action < 40; ++action) {
                if (random.bounded(6) == 0) {
                    history.setIndex(random.bounded(history.count() + 1));
                    QVERIFY(document.recipe() == expected[history.index()]);
                    continue;
                }
                const int start = history.index();
                const int moves = random.bounded(1, 4);
                const Gesture gesture = moves > 1 ? newGesture() : Gesture::None;
                for (int move = 0; move < moves; ++move) {
                    const Recipe next = mutated(document.recipe(), random);
                    if (next != document.recipe())
                        expected.resize(start + 1);
                    document.edit(becoming(next), {.gesture = gesture});
                }
                if (document.recipe() != expected[start])
                    expected.append(document.recipe());
                QCOMPARE(document.selectedStep() == nullptr, document.recipe().stack.isEmpty());
            }

            QCOMPARE(history.count() + 1, expected.size());
            for (history.setIndex(history.count()); history.canUndo(); history.undo())
                QVERIFY2(document.recipe() == expected[history.index()], qPrintable(QString::number(seed)));
            QVERIFY(document.recipe() == project.recipe && !document.isModified());
            while (history.canRedo()) {
                history.redo();
                QVERIFY2(document.recipe() == expected[history.index()], qPrintable(QString::number(seed)));
            }
        }
    }

    void aThousandEditsTakeLittleMemory()
    {
        Document document(photo(), m_tasks);
        document.addSteps(Stack(20, blur(1)));
        Step painted = blur(8);
        painted.mask.shapes << Shape::of("brush");
        const qint64 before = allocatedBytes();
        for (int edit = 0; edit < 500; ++edit) {
            StrokeList& strokes = painted.mask.shapes.first().strokes;
            strokes = strokes.with({QList<StrokePoint>(100, {QPointF(edit, edit)})});
            replaceStep(document, 0, painted);
            replaceStep(document, 1, blur(edit + 2));
        }
        QCOMPARE(document.history().count(), 1001);
        QCOMPARE_LT(allocatedBytes() - before, 10'000'000);
    }

    void closingATabSelectsItsNeighbour()
    {
        Workspace workspace(BackendChoice::Cpu);
        Document& first = workspace.add(photo());
        Document& second = workspace.add(photo());
        Document& third = workspace.add(photo());
        workspace.setCurrent(&second);
        workspace.remove(second);
        QCOMPARE(workspace.current(), &third);
        workspace.remove(third);
        QCOMPARE(workspace.current(), &first);
        workspace.remove(first);
        QCOMPARE(workspace.current(), nullptr);
    }
};

QTEST_GUILESS_MAIN(DocumentTest)
#include "document_test.moc"
