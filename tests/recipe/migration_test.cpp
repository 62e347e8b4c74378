#include "recipe/stack_json.h"
#include "recipe/step_text.h"
#include "refusal.h"

#include <QTest>

using namespace sfumato;

namespace {

Recipe storedAs(int version, const QByteArray& content)
{
    return readStackFile(R"({"format": "sfumato-stack", "version": )" + QByteArray::number(version) + ',' + content +
                         '}');
}

Step stepStoredAs(int version, const QByteArray& step)
{
    return storedAs(version, R"("steps": [)" + step + ']').stack.first();
}

} // namespace

class MigrationTest : public QObject {
    Q_OBJECT

private slots:
    void whatIsLeftOutKeepsTheDefaultOfItsDay_data()
    {
        QTest::addColumn<QByteArray>("step");
        QTest::addColumn<QString>("then");
        QTest::addColumn<QString>("now");
        const auto row = [](const char* step, const char* then, const char* now) {
            QTest::newRow(now) << QByteArray(step) << then << now;
        };
        row(R"({"filter": "lens"})", "lens:highlights=0.5,threshold=0,keep-hue=false,bloom=all,soft-disc=true", "lens");
        row(R"({"filter": " Lens ", "parameters": {" HIGHLIGHTS": 0.2, "keep-hue": true}})",
            "lens:highlights=0.2,threshold=0,keep-hue=true,bloom=all", "lens:highlights=0.2");
        row(R"({"filter": "lens", "parameters": {"Mask-Mode": "Distance ", "highlights": 0.7, "threshold": 0.8}})",
            "lens:mask-mode=distance,keep-hue=false,bloom=all", "lens:mask-mode=distance");
        row(R"({"filter": "motion", "parameters": {"sigma": 3}})", "motion:sigma=3,mask-mode=mix",
            "motion:sigma=3,mask-mode=isolate");
        row(R"({"filter": "smooth", "parameters": {}})", "smooth:texture=0", "smooth:texture=0.6");
        row(R"({"filter": "spin"})", "spin:mask-mode=isolate,grain=0", "spin");
    }
    void whatIsLeftOutKeepsTheDefaultOfItsDay()
    {
        QFETCH(const QByteArray, step);
        QFETCH(const QString, then);
        QFETCH(const QString, now);
        QCOMPARE(stepStoredAs(1, step), parseStep(then));
        QCOMPARE(stepStoredAs(2, step), parseStep(then));
        QCOMPARE(stepStoredAs(3, step), parseStep(now));
    }

    void soDoesABackdrop()
    {
        const QByteArray content = R"("steps": [], "backdrop": {"style": "color", "Corner": 4})";
        QVERIFY(storedAs(2, content).framing.backdrop ==
                parseBackdrop("color:margin=0,corner=4,shadow=0,color=#ffffff"));
        QVERIFY(storedAs(3, content).framing.backdrop ==
                parseBackdrop("color:margin=8%,corner=4,shadow=2%,color=#7c93c3"));
        QVERIFY(!storedAs(2, R"("steps": [])").framing.backdrop);
    }

    void anOldFileIsRefusedInTheSameWordsAsANewOne()
    {
        for (const QByteArray content :
             {R"("steps": 7)", R"("steps": [7])", R"("steps": [{"filter": "lens", "parameters": 7}])",
              R"("steps": [{"filter": "lens", "parameters": null}])", R"("steps": [], "backdrop": [])"}) {
            const QString words = test::refusal([&] { storedAs(2, content); });
            QVERIFY2(words.startsWith("file: "), content);
            QCOMPARE(words, test::refusal([&] { storedAs(3, content); }));
        }
    }
};

QTEST_APPLESS_MAIN(MigrationTest)
#include "migration_test.moc"
