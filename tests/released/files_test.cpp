#include "io/project/project.h"
#include "jobs/export.h"
#include "recipe/stack_json.h"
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
/// Defaults are left to unlistedChanges().
bool stillSays(const QJsonValue& now, const QJsonValue& then)
{
    if (then.isObject())
        return std::ranges::all_of(then.toObject().keys(), [&](const QString& key) {
            return key == "help" || key == "summary" || key == "default" || stillSays(now[key], then[key]);
        });
    if (!then.isArray())
        return now == then;
    return std::ranges::all_of(then.toArray(), [&](const QJsonValue& old) {
        return std::ranges::any_of(now.toArray(), [&](const QJsonValue& each) { return stillSays(each, old); });
    });
}

/// Every default in the output of `filters --json`, as typed on a command line, by its owner's and its own name.
QMap<QStringList, QString> defaultsIn(const QJsonObject& catalogue)
{
    QMap<QStringList, QString> defaults;
    for (const QString group : {"filters", "shapes", "marks", "backdrop"}) {
        const QJsonValue owners = catalogue[group];
        for (const QJsonValue owner : owners.isObject() ? QJsonArray{owners} : owners.toArray()) {
            for (const QJsonValue parameter : owner["parameters"].toArray()) {
                const QJsonValue value = parameter["default"];
                QStringList points;
                for (const QJsonValue point : value.toArray())
                    points << QString("%1/%2").arg(point[0].toDouble()).arg(point[1].toDouble());
                defaults[{group, owner["name"].toString(), parameter["name"].toString()}] =
                    value.isArray() ? points.join(' ') : value.toVariant().toString();
            }
        }
    }
    return defaults;
}

/// The changed defaults that no line of `changelog` gives as `name=old value`, beside the name of their owner.
QStringList unlistedChanges(const QJsonObject& now, const QJsonObject& then, const QString& changelog)
{
    const QMap<QStringList, QString> present = defaultsIn(now);
    const QMap<QStringList, QString> former = defaultsIn(then);
    QStringList unlisted;
    for (const auto& [place, value] : former.asKeyValueRange()) {
        const QString setting = QString("`%1=%2`").arg(place[2], value);
        if (present.value(place) != value && changelog.split('\n').filter(place[1] + '`').filter(setting).isEmpty())
            unlisted << place[1] + ' ' + setting;
    }
    return unlisted;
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

    void namesAndRangesStayAndChangedDefaultsAreInTheChangelog()
    {
        QProcess cli;
        cli.start(SFUMATO_PROGRAMS "/sfumato-cli", {"filters", "--json"});
        QVERIFY(cli.waitForFinished());
        const QJsonObject then = jsonIn(fileContent(released("filters.json")));
        QFETCH_GLOBAL(const int, filterCount);
        QCOMPARE(then["filters"].toArray().size(), filterCount);
        const QJsonObject now = jsonIn(cli.readAllStandardOutput());
        QVERIFY(stillSays(now, then));
        const QString changelog = QString::fromUtf8(fileContent(SFUMATO_RELEASES "/../../CHANGELOG.md"));
        QCOMPARE(unlistedChanges(now, then, changelog), QStringList());
    }

    void aDefaultThatChangesUnlistedIsNoticed()
    {
        const QByteArray then = fileContent(released("filters.json"));
        const QJsonObject now = jsonIn(QByteArray(then).replace(R"("default": 0.5,)", R"("default": 0.25,)"));
        const QString change = "lens `highlights=0.5`";
        QVERIFY(
            unlistedChanges(now, jsonIn(then), "`lens`: `highlights=0.55`\n`glow`: `highlights=0.5`").contains(change));
        QVERIFY(!unlistedChanges(now, jsonIn(then), "`lens`: `highlights=0.5`").contains(change));
    }
};

QTEST_MAIN_WRAPPER(ReleasedFilesTest, const QGuiApplication application(argc, argv);)
#include "files_test.moc"
