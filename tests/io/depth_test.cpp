#include "io/fixtures.h"

#include <QTest>
#include <QtEndian>

using namespace sfumato;
using namespace sfumato::test;

namespace {

QByteArray withSegment(QByteArray jpeg, const QByteArray& content)
{
    QByteArray header("\xff\xe1..");
    qToBigEndian(quint16(content.size() + 2), header.data() + 2);
    return jpeg.insert(2, header + content);
}

QByteArray packet(const QByteArray& description)
{
    return "<x:xmpmeta xmlns:x='adobe:ns:meta/'><rdf:RDF xmlns:rdf='http://www.w3.org/1999/02/22-rdf-syntax-ns#'>"
           "<rdf:Description " +
           description + "</rdf:Description></rdf:RDF></x:xmpmeta>";
}

QByteArray withXmp(const QByteArray& jpeg, const QByteArray& description)
{
    return withSegment(jpeg, QByteArray("http://ns.adobe.com/xap/1.0/") + '\0' + packet(description));
}

/// Black on the left, and `right` on the right.
QByteArray halves(const QString& how, double right = 1)
{
    return saved(paint({32, 24}, {1, 8}, [=](int x, int) { return Rgba{x < 16 ? 0 : right}; }), how);
}

Image mapOf(const QByteArray& file)
{
    return depthMapOf(opened(file));
}

int percentAt(const Image& map, int x, int y)
{
    return qRound(100 * colorAt(map, x, y)[0]);
}

} // namespace

class DepthTest : public QObject {
    Q_OBJECT

private slots:
    void plainFilesHaveNone()
    {
        for (const QString how : {".jpg", ".png", ".heic", ".avif"})
            QVERIFY(mapOf(saved(ramps(), how)).isNull());
    }

    void appleJpegHoldsDisparityAfterAGainMap()
    {
        const auto auxiliary = [](const QByteArray& jpeg, const QByteArray& type) {
            return withXmp(jpeg, "xmlns:apdi='http://ns.apple.com/pixeldatainfo/1.0/'><apdi:AuxiliaryImageType>" +
                                     type + "</apdi:AuxiliaryImageType>");
        };
        VImage photo = toVips(ramps()).copy();
        photo.set(VIPS_META_ORIENTATION, 6);
        const Image map =
            mapOf(saved(photo, ".jpg") + auxiliary(halves(".jpg", 0.3), "urn:com:apple:photo:2020:aux:hdrgainmap") +
                  auxiliary(halves(".jpg"), "disparity"));
        QCOMPARE(map.size(), QSize(24, 32));
        QCOMPARE(percentAt(map, 12, 4), 100);
        QCOMPARE(percentAt(map, 12, 28), 0);
    }

    void applesPortraitMatteIsNoDepthMap()
    {
        const QByteArray matte = withXmp(
            halves(".jpg"), "xmlns:apdi='http://ns.apple.com/pixeldatainfo/1.0/' apdi:AuxiliaryImageType='depth' "
                            "apdi:AuxiliaryImageSubType='portraiteffectsmatte'>");
        QByteArray index = QByteArray::fromHex("ffe2 0042 4d504600 4d4d002a00000008 0001 b002 0007 00000020 00000016"
                                               "00030000 00000000 00000000 00000000 00000000 00000000 00000000 00000000"
                                               "000000000000");
        QByteArray photo = saved(ramps(), ".jpg");
        constexpr int start = 10; // Of the index, from which its offsets count.
        qToBigEndian<quint32>(photo.size() + index.size() - start, index.data() + 54);
        photo.insert(2, index).append(matte);
        QCOMPARE(opened(photo).extras, Extras{Extra::Mattes});
        QVERIFY(mapOf(photo).isNull());
    }

    void samsungsTrailerNamesAVideo()
    {
        const QByteArray trailer = "the video, SEFH" +
                                   QByteArray::fromHex("6b000000 02000000 0000010a 00000000 00000000"
                                                       "0000300a 0b000000 0b000000 24000000") +
                                   "SEFT";
        for (const QString how : {".jpg", ".heic"}) {
            const Source source = opened(saved(ramps(), how) + trailer);
            QCOMPARE(source.extras, Extras{Extra::Video});
            QCOMPARE(source.notes(), QStringList());
        }
        QCOMPARE(opened(saved(ramps(), ".heic") + QByteArray::fromHex("0000000c") + "mpvdclip").extras,
                 Extras{Extra::Video});
    }

    void olderAndroidJpegHoldsDistanceInExtendedXmp()
    {
        const QByteArray space = "xmlns:GDepth='http://ns.google.com/photos/1.0/depthmap/' ";
        const QByteArray extension = packet(space + "GDepth:Data='" + halves(".png", 0.5).toBase64() + "'>");
        const QByteArray lead = QByteArray("http://ns.adobe.com/xmp/extension/") + '\0' + QByteArray(40, '0');
        const QByteArray jpeg =
            withSegment(withSegment(saved(ramps(), ".jpg"), lead + extension.mid(200)), lead + extension.left(200));
        QCOMPARE(percentAt(mapOf(withXmp(jpeg, space + "GDepth:Format='RangeInverse'>")), 28, 4), 50);
        // Halfway from 1 to 3 metres is three quarters of the way in disparity.
        QCOMPARE(percentAt(mapOf(withXmp(jpeg, space + "GDepth:Format='RangeLinear' GDepth:Near='1' GDepth:Far='3'>")),
                           28, 4),
                 75);
    }

    void newerAndroidJpegListsItsTrailers()
    {
        const QByteArray map = halves(".jpg");
        const QByteArray confidence = halves(".jpg", 0.2);
        const auto item = [](const QByteArray& uri, qsizetype length) {
            return "<rdf:li Item:DataURI='" + uri + "' Item:Length='" + QByteArray::number(length) + "'/>";
        };
        const QByteArray description = "xmlns:Item='http://ns.google.com/photos/dd/1.0/item/' "
                                       "xmlns:DepthMap='http://ns.google.com/photos/dd/1.0/depthmap/'>"
                                       "<DepthMap:DepthURI>android/depthmap</DepthMap:DepthURI><rdf:Seq>" +
                                       item("primary_image", 0) + item("android/depthmap", map.size()) +
                                       item("android/confidencemap", confidence.size()) + "</rdf:Seq>";
        const QByteArray photo = withXmp(saved(ramps(), ".jpg"), description);
        const QByteArray gainMap = saved(ramps({1, 8}), ".jpg");
        for (const QByteArray& trailer : QByteArrayList{map + confidence, map + confidence + "a maker's own trailer",
                                                        gainMap + map + confidence + gainMap}) {
            const Image read = mapOf(photo + trailer);
            QCOMPARE(percentAt(read, 4, 4), 0);
            QCOMPARE(percentAt(read, 28, 4), 100);
        }
        QVERIFY(mapOf(photo).isNull()); // An editor has dropped the files and kept their list.
    }

    void heicHoldsDisparityAsAnAuxiliaryImage()
    {
        // An alpha plane is stored in the same way, under another name of the same length.
        QByteArray heic =
            saved(paint({64, 64}, {4, 8}, [](int x, int) { return Rgba{0.5, 0.5, 0.5, x < 32 ? 0.0 : 1.0}; }),
                  ".heic[lossless]");
        const Image map = mapOf(heic.replace("auxid:1", "auxid:2"));
        QCOMPARE(percentAt(map, 8, 8), 100);
        QCOMPARE(percentAt(map, 56, 8), 0);
    }
};

QTEST_GUILESS_MAIN(DepthTest)
#include "depth_test.moc"
