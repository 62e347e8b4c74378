#include "detect/support/typed_page.h"
#include "detect/text/text_picking.h"
#include "detect/text/text_search.h"
#include "support/files.h"

#include <QTest>

using namespace sfumato;
using namespace sfumato::test;

class SearchTest : public QObject {
    Q_OBJECT

private slots:
    void findsRunsOfWholeWords()
    {
        const TypedPage typed("Project Night Owl starts\nOrder      A-1234 and A-99");
        const auto found = [&](const QString& pattern) { return typed.under(findText(typed.page(), pattern)); };
        QCOMPARE(found(""), "Project Night Owl starts|Order|A-1234 and A-99");
        QCOMPARE(found("ight O"), "Night Owl");
        QCOMPARE(found(R"(\d)"), "A-1234|A-99");
        QCOMPARE(found(R"(^A-\d+)"), "A-1234");
        QCOMPARE(found(R"(Order A-\d+)"), "Order|A-1234");
        QCOMPARE(found("(?<=Night )Owl"), "Owl");
        QCOMPARE(found("owl"), "");
        QCOMPARE(found("(?i)owl"), "Owl");
        QCOMPARE(found("x*| "), "");
    }

    void saysWhatIsWrongWithAPattern()
    {
        QVERIFY_THROWS_NO_EXCEPTION(checkTextPattern(""));
        for (const char* pattern : {"(a", "*a", "[a", "a\\", "(*LIMIT_MATCH=999999999)a"})
            QVERIFY_THROWS_EXCEPTION(UsageError, checkTextPattern(pattern));
        VERIFY_CONTAINS(errorOf([] { checkTextPattern("(a"); }), "missing closing parenthesis");
        QVERIFY_THROWS_EXCEPTION(UsageError, findText({}, "(a"));
    }

    void endlessPatternIsAnError()
    {
        const TypedPage typed(QString(60, 'a') + '!');
        for (const char* pattern : {"(a+)+$", "(a|aa)+$", "(.*)*(.*)*\\d"})
            VERIFY_CONTAINS(errorOf([&] { findText(typed.page(), pattern); }), "too many steps");
    }

    void searchCanBeCancelled()
    {
        const std::stop_source source;
        source.request_stop();
        QVERIFY_THROWS_EXCEPTION(Cancelled, findText(TypedPage("a").page(), "a", {source.get_token()}));
    }

    void clickPicksAWord()
    {
        const TypedPage typed("one two\nthree");
        QCOMPARE(wordAt(typed.page(), typed.boxOf("two").center()), typed.boxOf("two"));
        QCOMPARE(wordAt(typed.page(), typed.boxOf("three").bottomRight() + QPoint(2, 2)), typed.boxOf("three"));
        QVERIFY(!wordAt(typed.page(), {200, 200}));
    }

    void dragSnapsToWordsAndLines()
    {
        const TypedPage typed("one two three\nfour five six\nseven eight");
        const QRect drag(typed.boxOf("two").center(), typed.boxOf("six").center());
        QCOMPARE(typed.under(linesWithin(typed.page(), drag)), "two three|five six");
        QVERIFY(linesWithin(typed.page(), {200, 200, 50, 50}).empty());
    }

    void findsTheSameTextDespiteSlips()
    {
        const TypedPage typed(
            "Night Owl 2024 is planned\nsee NIGHT 0wl 2O24, too\nand Nlght Ow1 202A\nbut Day Owl 2024 plan");
        QCOMPARE(typed.under(sameTextAs(typed.page(), typed.boxOf("Night Owl 2024"))),
                 "Night Owl 2024|NIGHT 0wl 2O24,|Nlght Ow1 202A");
        QVERIFY(sameTextAs(typed.page(), {900, 900, 5, 5}).empty());
    }

    void sameTextIsNeverPartOfAWord()
    {
        const TypedPage typed("the plan\nplanned airplane\nour plan.");
        QCOMPARE(typed.under(sameTextAs(typed.page(), typed.boxOf("plan"))), "plan|plan.");
    }

    void sameTextLeavesOutItsName()
    {
        const TypedPage typed("HOSTNAME=falcon-seven\nping falcon-seven now");
        QCOMPARE(typed.under(sameTextAs(typed.page(), typed.boxOf("falcon-seven"))), "=falcon-seven|falcon-seven");
    }
};

QTEST_GUILESS_MAIN(SearchTest)
#include "search_test.moc"
