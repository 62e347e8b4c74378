#include "recipe/stack_json.h"
#include "recipe/step_text.h"

#include <QRegularExpression>
#include <QTest>

using namespace sfumato;

namespace {

Recipe hidingWords(const QString& typed, const QString& rule = "text")
{
    Step step = parseStep("redact");
    step.mask.shapes = rulesForPatterns(parseShape(rule, {}), patternsForWords(typed));
    return {{step}};
}

} // namespace

class WordsTest : public QObject {
    Q_OBJECT

private slots:
    void listsAreTakenAsPeopleTypeThem_data()
    {
        QTest::addColumn<QString>("typed");
        QTest::addColumn<QStringList>("entries");
        QTest::newRow("commas") << "Ada, Bo,Cy" << QStringList{"ada", "BO", "Cy"};
        QTest::newRow("phrases") << " Ada  King ;12 High St.; " << QStringList{"AdaKing", "12 High St."};
        QTest::newRow("pasted column") << "Ada\r\nBo\tCy\n" << QStringList{"Ada", "Bo", "Cy"};
        QTest::newRow("quotes") << "\"Ada\", “Bo”" << QStringList{"Ada", "Bo"};
        QTest::newRow("amounts") << "1,234.50, 3,50 €" << QStringList{"1,234.50", "3,50 €"};
        QTest::newRow("numbers") << "40123,40124" << QStringList{"40123", "40124"};
        QTest::newRow("full width") << "田中、佐藤，王" << QStringList{"田中", "佐藤", "王"};
        QTest::newRow("twice") << "a+b, a+b" << QStringList{"a+b"};
        QTest::newRow("nothing") << " , " << QStringList();
    }

    void listsAreTakenAsPeopleTypeThem()
    {
        QFETCH(const QString, typed);
        QFETCH(const QStringList, entries);
        const QStringList patterns = patternsForWords(typed);
        QCOMPARE(patterns.size(), entries.size());
        for (qsizetype index = 0; index < entries.size(); ++index)
            QCOMPARE(QRegularExpression(patterns[index]).match(entries[index]).captured(), entries[index]);
    }

    void stackFileTellsNeitherTheWordsNorHowMany()
    {
        for (const QString rule : {"text:feather=2,frames=2-3", "text:op=subtract", "text:invert=true"}) {
            const Recipe recipe = hidingWords("Marigold, Wexford", rule);
            const QByteArray file = writeStackFile(recipe);
            QCOMPARE(file, writeStackFile(hidingWords("Ada", rule)));
            const Recipe read = readStackFile(file);
            QCOMPARE(stepLackingWords(read), 0);
            QCOMPARE(writeStackFile(read), file);
            QVERIFY(withWords(read, patternsForWords("Marigold, Wexford")) == recipe);
            QVERIFY(readStackFile(writeStackFile(recipe, Words::Kept)) == recipe);
        }
    }

    void ruleForAllTextNeedsNoWords()
    {
        const Recipe read = readStackFile(writeStackFile(hidingWords({})));
        QCOMPARE(stepLackingWords(read), -1);
        QVERIFY(read == hidingWords({}));
    }
};

QTEST_GUILESS_MAIN(WordsTest)
#include "words_test.moc"
