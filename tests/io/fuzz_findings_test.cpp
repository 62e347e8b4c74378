// Inputs of the kinds that the fuzzers have found faults with.

#include "fixtures.h"
#include "io/xmp.h"
#include "support/files.h"

#include <QTest>

using namespace sfumato;
using namespace sfumato::test;

class FuzzFindingsTest : public QObject {
    Q_OBJECT

private slots:
    void creditsHoldOnlyWhatXmpCan()
    {
        const QString longCaption = QString(1999, 'a') + "\U0001F600";
        const Credits credits = merged({{Credit::Copyright, "Mine\x1c"},
                                        {Credit::Creator, "\x01"},
                                        {Credit::Caption, longCaption},
                                        {Credit::UsageTerms, "one\r\ntwo\x02three"}},
                                       {});
        QCOMPARE(credits, Credits({{Credit::Copyright, "Mine"},
                                   {Credit::Caption, longCaption.left(1999)},
                                   {Credit::UsageTerms, "one\ntwo three"}}));
        Xmp exported;
        exported.read(xmpPacketOf(credits));
        QCOMPARE(creditsInXmp(exported), credits);
    }
};

QTEST_GUILESS_MAIN(FuzzFindingsTest)
#include "fuzz_findings_test.moc"
