#include "core/memo.h"
#include <QTest>
#include <future>

using namespace sfumato;

class MemoTest : public QObject {
    Q_OBJECT

private slots:
    void forgetsWhatWasUsedLongestAgo()
    {
        Memo<int> memo(10, [](const int& value) -> qint64 { return value; });
        const auto keep = [&](int value) { memo.get(value, {}, [&] { return value; }); };
        const auto known = [&] {
            QString values;
            for (const int value : {1, 3, 4, 5, 50})
                values += memo.known(value) ? '1' : '0';
            return values;
        };
        for (const int value : {1, 3, 4, 1, 5})
            keep(value);
        QCOMPARE(known(), "10110");
        keep(50);
        QCOMPARE(known(), "00001");
    }

    void worksOnceForAllWhoAsk()
    {
        Memo<int> memo(1);
        std::atomic<int> calls = 0;
        QVERIFY_THROWS_EXCEPTION(Cancelled, memo.get(7, {}, []() -> int { throw Cancelled(); }));
        std::array<std::future<int>, 4> answers;
        for (std::future<int>& answer : answers)
            answer = std::async(std::launch::async, [&] { return memo.get(7, {}, [&] { return ++calls; }); });
        for (std::future<int>& answer : answers)
            QCOMPARE(answer.get(), 1);
    }
};

QTEST_APPLESS_MAIN(MemoTest)
#include "memo_test.moc"
