// Odd inputs of the kinds that the fuzzers make.

#include "fixtures.h"
#include "io/frames/chunks.h"
#include "io/media/frame_reader.h"
#include "io/metadata/xmp.h"
#include "support/files.h"

#include <QTest>

using namespace sfumato;
using namespace sfumato::test;

class OddInputTest : public QObject {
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

    void anExrAttributeLongerThanTheFileIsRefusedUnread()
    {
        QByteArray file = encoded(ramps({3, 32}), {&exportFormat("exr")});
        // The library takes a size with its top bit set for damage, so this shows whose verdict it is.
        file.insert(8, QByteArray("note\0string\0", 12) + littleEndian(0xf000'0000, 4));
        VERIFY_CONTAINS(errorOf([&] { opened(file); }), "ends before the picture does");
        // A number whose size spans that attribute does not hide it from the library.
        file.insert(8, QByteArray("n\0int\0", 6) + littleEndian(4 + 16, 4) + littleEndian(0, 4));
        VERIFY_CONTAINS(errorOf([&] { opened(file); }), "ends before the picture does");
    }

    void framesOfApngGoByItsFirstHeader()
    {
        const Image picture = ramps({3, 8}, {16, 8});
        const QByteArray png = saved(picture, ".png");
        const QByteArray data = png.mid(png.indexOf("IDAT") + 4, bigEndianAt(png, png.indexOf("IDAT") - 4, 4));
        const auto control = [](int number) {
            return bigEndian(number, 4) + QByteArray::fromHex("00000010 00000008 00000000 00000000 0001 000a 0000");
        };
        QByteArray file = withChunk(withChunk(png, "acTL", bigEndian(2, 4) + bigEndian(0, 4)), "fcTL", control(0));
        file = withChunk(withChunk(file, "fcTL", control(1), "IEND"), "fdAT", bigEndian(2, 4) + data, "IEND");
        FrameReader reader(decodeSource(withChunk(file, "IHDR", {}, "IEND"), "two headers"), 1);
        QCOMPARE(levelsApart(reader.next({}).picture.pixels->image(), picture), 0);
    }
};

QTEST_GUILESS_MAIN(OddInputTest)
#include "odd_input_test.moc"
