#include "io/project.h"
#include "jobs/export.h"
#include "model/stack_json.h"
#include "support/files.h"
#include "support/pictures.h"

#include <QGuiApplication>
#include <QJsonDocument>
#include <QProcess>
#include <QTest>

using namespace sfumato;
using namespace sfumato::test;

namespace {

QString released(const QString& name)
{
    QFETCH_GLOBAL(const QString, release);
    return SFUMATO_RELEASES "/" + release + '/' + name;
}

QJsonObject jsonIn(const QByteArray& bytes)
{
    return QJsonDocument::fromJson(bytes).object();
}

double levelsFrom(const QString& result, const Source& source, const Recipe& recipe)
{
    Engine engine(BackendChoice::Cpu);
    return levelsApart(engine.render(ImageRequest{source.picture, recipe}), loadPixels(released(result)));
}

/// Whether `now` still says all that `then` did. Lists are matched by name, and only words for people may change.
bool stillSays(const QJsonValue& now, const QJsonValue& then)
{
    if (then.isObject())
        return std::ranges::all_of(then.toObject().keys(), [&](const QString& key) {
            return key == "help" || key == "summary" || stillSays(now[key], then[key]);
        });
    if (!then.isArray())
        return now == then;
    return std::ranges::all_of(then.toArray(), [&](const QJsonValue& old) {
        return std::ranges::any_of(now.toArray(), [&](const QJsonValue& each) { return stillSays(each, old); });
    });
}

} // namespace

class ReleasedFilesTest : public QObject {
    Q_OBJECT

private slots:
    /// Each folder holds files that a release wrote, with all that it could store, and what it made of them.
    void initTestCase_data()
    {
        QTest::addColumn<QString>("release");
        QTest::addColumn<int>("filterCount");
        QTest::addColumn<int>("shapeCount");
        QTest::addColumn<int>("markCount");
        QTest::newRow("1.0.0") << "1.0.0" << 12 << 8 << 0;
        QTest::newRow("1.1.0") << "1.1.0" << 16 << 15 << 8;
    }

    void theProjectRendersAsItDid()
    {
        const Project project = openProject(released("everything.sfumato"));
        QSet<QString> filters;
        QSet<QString> shapes;
        for (const Step& step : project.recipe.stack) {
            filters << step.filter->name;
            for (const Shape& shape : step.mask.shapes)
                shapes << shape.type->name;
        }
        QFETCH_GLOBAL(const int, filterCount);
        QFETCH_GLOBAL(const int, shapeCount);
        QFETCH_GLOBAL(const int, markCount);
        QCOMPARE(filters.size(), filterCount);
        QCOMPARE(shapes.size(), shapeCount);
        QCOMPARE(project.recipe.marks.size(), markCount);
        QCOMPARE_LE(qRound(levelsFrom("project-result.png", project.source, project.recipe)), 1);
        QVERIFY(decodeProject(encodeProject(project.source, project.recipe), "again").recipe == project.recipe);
    }

    void theStackOpensWhole()
    {
        const Recipe look = loadStackFile(released("everything.json"));
        QJsonObject then = jsonIn(fileContent(released("everything.json")));
        then.remove("version");
        QVERIFY(stillSays(jsonIn(writeStackFile(look, Words::Kept)), then));

        // From 1.1.0 a stack holds rules, whose answers are the models' and not the file's.
        QFETCH_GLOBAL(const QString, release);
        if (release == "1.0.0") {
            QVERIFY(look.stack == openProject(released("everything.sfumato")).recipe.stack);
            QCOMPARE_LE(qRound(levelsFrom("stack-result.png", openSource(released("card.png")), {look.stack})), 1);
        }
    }

    void namesRangesAndDefaultsStay()
    {
        QProcess cli;
        cli.start(SFUMATO_PROGRAMS "/sfumato-cli", {"filters", "--json"});
        QVERIFY(cli.waitForFinished());
        const QJsonObject then = jsonIn(fileContent(released("filters.json")));
        QFETCH_GLOBAL(const int, filterCount);
        QCOMPARE(then["filters"].toArray().size(), filterCount);
        QVERIFY(stillSays(jsonIn(cli.readAllStandardOutput()), then));
    }
};

QTEST_MAIN_WRAPPER(ReleasedFilesTest, const QGuiApplication application(argc, argv);)
#include "files_test.moc"
